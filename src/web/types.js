/**
 * The service's requests and replies, as types. /openapi.yaml is the full reference.
 *
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{row: number, col: number, digit: number}} Candidate
 * @typedef {Cell | {house: string, digit: number}} CandidateSet
 * @typedef {CandidateSet | {deadly: (Cell & {digits: number[]})[]}} Truth
 * @typedef {{type: "strong" | "weak", via: Truth | {als: Cell[]}}} Link
 * @typedef {{nodes: Candidate[][], links: Link[]}} Branch
 *
 * @typedef {Branch & {kind: "chain", eureka: string, loop?: boolean}} ChainProof
 * @typedef {{kind: "cases", truth: Truth, branches: Branch[]}} CasesProof
 * @typedef {{kind: "cover", truths: Truth[], covers: CandidateSet[]}} CoverProof
 * @typedef {{kind: "net", steps: ({place: Candidate, via: Truth} | Proof)[], empty: Truth}} NetProof
 * @typedef {(ChainProof | CasesProof | CoverProof | NetProof) &
 *   {eliminates: Candidate[], rule_number?: number | null}} Proof
 *
 * @typedef {object} Cluster
 * @property {{colour: string, candidates: Candidate[]}[]} colours
 * @property {{from: Candidate, to: Candidate, via: CandidateSet}[]} links
 *
 * @typedef {object} Hint
 * @property {string} technique
 * @property {string} name
 * @property {string} family
 * @property {number} difficulty
 * @property {string} rule
 * @property {number | null} rule_number
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Cluster[]} clusters
 * @property {{role: string, candidates: Candidate[]}[]} pattern
 * @property {Proof[]} proofs
 * @property {string[]} nudges
 * @property {string} explanation
 * @typedef {Pick<Hint, "technique" | "difficulty" | "placements" | "eliminations">} Summary
 *
 * @typedef {{grid: string, candidates: string[], givens?: string}} Position
 *
 * @typedef {object} HintRequest
 * @property {string | (number | null)[][]} grid
 * @property {(string | number[])[]} [candidates]
 * @property {string} [givens]
 * @property {string[]} [techniques]
 * @property {string[]} [exclude]
 * @property {number} [limit] Only for `hints`.
 *
 * @typedef {object} Reply
 * @property {"hint" | "solved" | "mistake" | "stuck"} status
 * @property {"one" | "many" | "none"} solutions
 * @property {Position} position
 * @property {Position} [next]
 * @property {{type: string, message: string}[]} [warnings]
 * @property {{type: string, cells: Cell[], message: string}[]} [mistakes]
 *
 * @typedef {{score: number, grade: string, hardest: string}} Rating
 * @typedef {Reply & {hint?: Hint}} HintReply
 * @typedef {Reply & {hints: Hint[], truncated: boolean}} HintsReply
 * @typedef {Reply & {steps: Hint[], rating: Rating | null}} PathReply
 * @typedef {Reply & {steps: Summary[], rating: Rating | null}} SummaryReply
 * @typedef {{valid: boolean, reason?: string}} Verdict
 * @typedef {{line: number, status: string, rating?: Rating | null, detail?: string}} RatedLine
 *
 * @typedef {object} Technique
 * @property {string} id
 * @property {string} name
 * @property {string} family
 * @property {number} difficulty
 * @property {string} description
 * @property {HintRequest} example
 *
 * @typedef {{title?: string, detail?: string, status?: number} & Record<string, unknown>} Problem
 * @typedef {{signal?: AbortSignal}} CallOptions
 */
export {};
