#include "server/rate.h"

#include "server/metrics.h"
#include "server/reply.h"
#include "server/workspace.h"

#include <stdlib.h>

enum { WINDOW = 2048, BLOCK_BYTES = 16 * 1024, NO_LINE = -1 };
#define TURN_TIME (20 * MILLISECOND)     /* then other long work, if any is waiting, has a go */
#define SEND_INTERVAL (10 * MILLISECOND) /* lines are sent together, to save waking the network */

/* One worker's share of the stream. It rests while the window is full. */
typedef struct {
    Job job;
    RateStream *stream;
    bool active;
    Nanos deadline; /* of the puzzle in hand */
} Rater;

struct RateStream {
    Server *server;
    struct MHD_Connection *connection;
    RateBatch batch;
    size_t body_charge;
    atomic_bool closed;

    pthread_mutex_t lock;
    int owners;        /* the reply, and each active rater */
    int claimed;       /* lines that a rater has begun */
    int ready;         /* lines finished, with none missing before them */
    int sent;          /* lines wholly passed to libmicrohttpd */
    size_t sent_bytes; /* of the next line */
    bool suspended;    /* whoever clears this resumes the connection */
    Nanos next_send;
    Text lines[WINDOW]; /* line n is at n % WINDOW */
    Rater raters[];
};

static void unlock_and_disown(RateStream *stream) {
    bool last = --stream->owners == 0;
    pthread_mutex_unlock(&stream->lock);
    if (!last)
        return;
    for (int line = stream->sent; line < stream->claimed; line++)
        text_free(&stream->lines[line % WINDOW]);
    api_rate_free(&stream->batch);
    stream->server->body_bytes -= stream->body_charge;
    pthread_mutex_destroy(&stream->lock);
    free(stream);
}

static bool has_work(const RateStream *stream) {
    return !stream->closed && stream->claimed < stream->batch.count &&
           stream->claimed - stream->sent < WINDOW;
}

/* With NO_LINE the rater has retired, and the stream may be gone. */
static int claim_line(Rater *rater) {
    RateStream *stream = rater->stream;
    pthread_mutex_lock(&stream->lock);
    if (!has_work(stream)) {
        rater->active = false;
        unlock_and_disown(stream);
        return NO_LINE;
    }
    int line = stream->claimed++;
    pthread_mutex_unlock(&stream->lock);
    return line;
}

/* Resumes the connection if it has lines to send and they should not wait for more. */
static void unlock_and_send(RateStream *stream, bool urgent) {
    Nanos now = clock_now();
    bool resume = stream->suspended && stream->ready > stream->sent &&
                  (urgent || now >= stream->next_send || !has_work(stream));
    if (resume) {
        stream->suspended = false;
        stream->next_send = now + SEND_INTERVAL;
    }
    pthread_mutex_unlock(&stream->lock);
    if (resume)
        MHD_resume_connection(stream->connection);
}

static void deliver_line(RateStream *stream, int line, Text text, bool urgent) {
    pthread_mutex_lock(&stream->lock);
    stream->lines[line % WINDOW] = text;
    while (stream->ready < stream->claimed && stream->lines[stream->ready % WINDOW].bytes)
        stream->ready++;
    unlock_and_send(stream, urgent);
}

static bool should_stop(void *context) {
    const Rater *rater = context;
    return rater->stream->closed || rater->stream->server->halting || clock_now() > rater->deadline;
}

static Text rate_line(Rater *rater, int line) {
    const RateStream *stream = rater->stream;
    const Server *server = stream->server;
    Workspace *workspace = workspace_of_thread();
    Stop stop = {.wanted = should_stop, .context = rater};
    rater->deadline = clock_now() + server->config->answer_timeout;
    if (!server->halting &&
        api_rate_line(workspace->engine, &stream->batch, line, &stop, &workspace->scratch)) {
        metrics_count_rating();
    } else if (!stream->closed) {
        Refusal refusal = server->halting ? REFUSAL_SHUTDOWN : REFUSAL_ANSWER_TIME;
        Problem problem = refusal_problem(refusal, server->config, 0);
        api_rate_error(&stream->batch, line, problem.detail, &workspace->scratch);
    }
    return workspace_take_text(workspace);
}

static void take_turn(void *context, Worker *worker) {
    (void)worker;
    Rater *rater = context;
    RateStream *stream = rater->stream;
    Pool *pool = stream->server->pool;
    Nanos turn_ends = clock_now() + TURN_TIME;
    for (int line; (line = claim_line(rater)) != NO_LINE;) {
        Text text = rate_line(rater, line);
        bool yielding = clock_now() > turn_ends && pool_load(pool).waiting[LANE_LONG];
        deliver_line(stream, line, text, yielding);
        if (yielding) {
            pool_submit(pool, &rater->job, LANE_LONG);
            return;
        }
    }
}

static void rouse_raters(RateStream *stream) {
    for (int i = 0; i < stream->server->config->workers && has_work(stream); i++) {
        Rater *rater = &stream->raters[i];
        if (rater->active)
            continue;
        *rater = (Rater){.job = {take_turn, .context = rater}, .stream = stream, .active = true};
        stream->owners++;
        pool_submit(stream->server->pool, &rater->job, LANE_LONG);
    }
}

static size_t copy_ready_lines(RateStream *stream, char *buffer, size_t room) {
    size_t filled = 0;
    while (filled < room && stream->sent < stream->ready) {
        Text *line = &stream->lines[stream->sent % WINDOW];
        size_t rest = line->length - stream->sent_bytes;
        size_t size = rest < room - filled ? rest : room - filled;
        memcpy(buffer + filled, line->bytes + stream->sent_bytes, size);
        filled += size;
        stream->sent_bytes += size;
        if (size == rest) {
            text_free(line);
            stream->sent++;
            stream->sent_bytes = 0;
        }
    }
    return filled;
}

/* libmicrohttpd asks for more whenever the socket has room. */
static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    RateStream *stream = context;
    pthread_mutex_lock(&stream->lock);
    size_t filled = copy_ready_lines(stream, buffer, room);
    bool ended = !filled && stream->sent == stream->batch.count;
    if (!filled && !ended) {
        MHD_suspend_connection(stream->connection);
        stream->suspended = true;
    }
    rouse_raters(stream);
    pthread_mutex_unlock(&stream->lock);
    return ended ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)filled;
}

RateStream *rate_stream_new(const Client *client, const RateBatch *batch, size_t body_charge) {
    size_t raters = (size_t)client->server->config->workers;
    RateStream *stream = calloc(1, sizeof *stream + raters * sizeof(Rater));
    if (!stream)
        abort();
    stream->server = client->server;
    stream->connection = client->connection;
    stream->batch = *batch;
    stream->body_charge = body_charge;
    stream->owners = 1;
    pthread_mutex_init(&stream->lock, NULL);
    return stream;
}

Handled rate_stream_reply(Client *client) {
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_stream, client->request.stream, rate_stream_close);
    if (response)
        client->request.stream = NULL;
    Head head = reply_head(client, MHD_HTTP_OK, RATE_CONTENT_TYPE, CACHE_NEVER);
    head_add(&head, "X-Accel-Buffering", "no"); /* or nginx would hold lines back */
    return reply_send(client, &head, response);
}

void rate_stream_close(void *context) {
    RateStream *stream = context;
    pool_return_ticket(stream->server->pool);
    pthread_mutex_lock(&stream->lock);
    stream->closed = true;
    unlock_and_disown(stream);
}
