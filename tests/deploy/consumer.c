/* A user's program, valid as C and as C++: prints the hint for the position in its argument. */
#include <sudokuhint/sudokuhint.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    sudokuhint_engine *engine = argc == 2 ? sudokuhint_new() : NULL;
    if (!engine)
        return 2;
    const char *reply;
    int status = sudokuhint_answer(engine, "hint", argv[1], strlen(argv[1]), &reply, NULL);
    puts(reply);
    sudokuhint_free(engine);
    return status == 200 ? 0 : 1;
}
