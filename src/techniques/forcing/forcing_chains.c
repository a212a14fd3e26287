/* Forcing chains are the chain search's cases, on any cell or on any digit in a house. */
#include "techniques/chains/cases.h"
#include "techniques/finders.h"

void find_forcing_chain(Search *search, int variant) {
    const Graph *graph = analysis_graph(search->analysis, EVERY_LINK);
    CandidateSet waiting = *analysis_doomed(search->analysis);
    bool cells = variant == FORCING_CELL;
    Spread spread;
    while (!search_stopped(search) && spread_start(&spread, search, graph, &waiting, false)) {
        while (spread_deepen(&spread))
            continue;
        for (SetId set = cells ? 0 : CELLS; set < (cells ? CELLS : SETS); set++)
            offer_set_cases(search, &spread, set);
    }
}
