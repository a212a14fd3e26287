/* Every finder, and what its `variant` means. */
#pragma once

#include "techniques/search.h"

#define FINDER extern __attribute__((weak)) Finder

FINDER find_full_house, find_hidden_single, find_naked_single;
FINDER find_pointing, find_claiming;
FINDER find_naked_subset, find_hidden_subset; /* the size */

FINDER find_basic_fish, find_finned_fish; /* the size */
FINDER find_franken_fish, find_mutant_fish;

enum { TURBOT_SKYSCRAPER, TURBOT_KITE, TURBOT_ANY };
FINDER find_turbot_fish;
FINDER find_empty_rectangle;

FINDER find_xy_wing, find_xyz_wing, find_w_wing, find_remote_pair;
FINDER find_wxyz_wing, find_sue_de_coq, find_death_blossom, find_aligned_pair_exclusion;

FINDER find_unique_rectangle, find_avoidable_rectangle, find_unique_loop, find_bug; /* the type */
FINDER find_hidden_rectangle, find_extended_rectangle;

enum { COLOUR_ONE_DIGIT, COLOUR_ALL_DIGITS };
FINDER find_medusa, find_cluster_bridge;
FINDER find_cluster_merge, find_cluster_chain, find_cluster_subset, find_loop_colouring;

enum {
    CHAIN_X,
    CHAIN_X_CYCLE,
    CHAIN_XY,
    CHAIN_NICE_LOOP,
    CHAIN_AIC,
    CHAIN_GROUPED,
    CHAIN_ALS_XZ,
    CHAIN_ALS_XY_WING,
    CHAIN_ALS,
    CHAIN_ALS_AIC,
};
FINDER find_chain;

enum { FORCING_CELL, FORCING_UNIT };
FINDER find_forcing_chain;
FINDER find_forcing_net, find_nested_net;
