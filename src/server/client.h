/* One connection, and the request that it is making. */
#pragma once

#include "server/refusal.h"
#include "server/routes.h"

typedef struct RateStream RateStream;

typedef enum {
    PHASE_IDLE,      /* between requests */
    PHASE_RECEIVING, /* a request has begun to arrive */
    PHASE_REFUSED,   /* it was answered early, and the rest of it is being thrown away */
    PHASE_WAITING,   /* suspended, while the pool has the request */
    PHASE_REPLYING,
} Phase;

enum { REQUEST_ID_SIZE = 129 };

typedef struct {
    char id[REQUEST_ID_SIZE]; /* "" until it is named */
    char method_name[16];
    char path[128]; /* cut short if need be: only an unknown route's can be that long */
    Method method;
    RouteId route;
    const char *origin; /* to allow by CORS, or NULL */
    size_t url_length;
    bool path_has_nul;
    bool head_read;
    Nanos began;
    Nanos refused;

    Text body;
    size_t body_charge; /* its share of the server's `body_bytes` */
    int parameter_count;

    /* The search. While the client is waiting, the watchdog may touch only these four. */
    Job job;
    Nanos deadline;
    _Atomic Refusal cancelled;
    bool probed;

    /* What the search leaves: a refusal, a stream, a problem or a reply. */
    bool has_ticket;
    Refusal refusal;
    RateStream *stream;
    Outcome outcome;
    Result result;
    Text reply;

    /* For the log. */
    int status; /* 0 until a reply is on its way */
    const char *problem_kind;
    const Technique *technique;
} Request;

struct Client {
    Server *server;
    struct MHD_Connection *connection;
    int socket;
    bool surplus; /* past --max-connections */
    LIST_ENTRY(Client) link;

    /* The network thread shares these with the watchdog, and the request too while it arrives. */
    pthread_mutex_t lock;
    Phase phase;
    Nanos idle_since;
    bool used;          /* it has made a request */
    int64_t bytes_seen; /* that it had sent when first seen idle; -1 if not yet known */

    Request request;
    Parameter parameters[MAX_PARAMETERS];
};

Client *client_open(Server *server, struct MHD_Connection *connection);
void client_close(Client *client);

void client_set_phase(Client *client, Phase phase);

/* The caller of these three holds the client's lock. */
void client_begin_request(Client *client, Nanos now);
void client_name_request(Client *client, const char *offered_id);
Refusal client_keep_body(Client *client, const char *bytes, size_t size);

size_t client_body_limit(const Client *client);

/* Logs, counts and frees the request, if there is one. */
void client_end_request(Client *client, bool delivered);
