/* Every finder, and what its `variant` means. */
#pragma once

#include "techniques/search.h"

Finder find_full_house, find_hidden_single, find_naked_single;
Finder find_pointing, find_claiming;
Finder find_naked_subset, find_hidden_subset; /* the size */

Finder find_basic_fish, find_finned_fish; /* the size */
Finder find_franken_fish, find_mutant_fish;

enum { TURBOT_SKYSCRAPER, TURBOT_KITE, TURBOT_ANY };
Finder find_turbot_fish;
Finder find_empty_rectangle;

Finder find_xy_wing, find_xyz_wing, find_w_wing, find_remote_pair;
Finder find_wxyz_wing, find_sue_de_coq, find_death_blossom, find_aligned_pair_exclusion;

Finder find_unique_rectangle, find_avoidable_rectangle, find_unique_loop, find_bug; /* the type */
Finder find_hidden_rectangle, find_extended_rectangle;

enum { COLOUR_ONE_DIGIT, COLOUR_ALL_DIGITS };
Finder find_medusa, find_cluster_bridge;
Finder find_cluster_merge, find_cluster_chain, find_cluster_subset, find_loop_colouring;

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
Finder find_chain;

enum { FORCING_CELL, FORCING_UNIT };
Finder find_forcing_chain;
Finder find_forcing_net, find_nested_net;
