/* What src/languages/tracing/c_instrumenter.cpp puts into a C or C++ program. It comes before all
   of the program, and declares no name that a student might use. */
#ifdef __cplusplus
extern "C" {
#endif

/* How to show a value. A kind is 'i', 'u', 'f', 'c' or 'b' for a signed, unsigned, real, character
   or boolean one; 'r' for one whose fields `show` writes; 'o' for one that `show` writes whole; 's'
   for a file stream; or 0 for one that is left out. */
struct plegma_value {
  const volatile void* address;
  __SIZE_TYPE__ size;
  int kind;
  void (*show)(const void*);
};

enum { PLEGMA_MAY_DANGLE = 1, PLEGMA_IS_GLOBAL = 2 };

void plegma_step(int line);
void plegma_round(int line);
int plegma_call(int line, int is_main);
void plegma_leave(const int* callers_line);
void plegma_scanned(int values_read, int values_wanted);
void* plegma_opened(void* file, int is_for_reading);
void* plegma_closing(void* file);
void plegma_fill(const volatile void* address, __SIZE_TYPE__ size);

/* For a plain array, `value` is its first element, and the size of the array and of each of its
   smaller parts follows `rank`. */
void plegma_watch(const char* guard, const char* key, int flags, struct plegma_value value,
                  int rank, ...);
void plegma_forget(const char* guard);
void plegma_field(const char* name, struct plegma_value value, int rank, ...);
void plegma_result_is(struct plegma_value value);
/* The indices follow their count. */
void plegma_cell(const char* key, struct plegma_value value, int count, ...);
int plegma_is_recording(void);

/* For plegma_trace.hpp, which shows the containers of C++. */
void plegma_show(struct plegma_value value);
void plegma_show_text(const char* text, __SIZE_TYPE__ size);
void plegma_mark(const char* mark);
int plegma_open_items(const char* mark, int are_simple);
void plegma_close_items(int is_cut);
void plegma_read_to(long offset);

#ifdef __cplusplus
}
#endif

#define PLEGMA_CALL(line, is_main)                         \
  int plegma_frame __attribute__((cleanup(plegma_leave))); \
  plegma_frame = plegma_call(line, is_main)

/* The guard has no first value, so that a `goto` or a `case` may jump past it. */
#define PLEGMA_WATCH(number, ...)                                     \
  char plegma_guard_##number __attribute__((cleanup(plegma_forget))); \
  plegma_watch(&plegma_guard_##number, __VA_ARGS__)

#define PLEGMA_CELL(...) (plegma_is_recording() ? plegma_cell(__VA_ARGS__) : (void)0)

#ifndef __cplusplus
#define PLEGMA_VALUE(x)                                     \
  ((struct plegma_value){&(x), sizeof(x),                   \
                         _Generic((x), _Bool                \
                                  : 'b', char               \
                                  : 'c', signed char        \
                                  : 'i', short              \
                                  : 'i', int                \
                                  : 'i', long               \
                                  : 'i', long long          \
                                  : 'i', unsigned char      \
                                  : 'u', unsigned short     \
                                  : 'u', unsigned           \
                                  : 'u', unsigned long      \
                                  : 'u', unsigned long long \
                                  : 'u', float              \
                                  : 'f', double             \
                                  : 'f', long double        \
                                  : 'f', default : 0),      \
                         0})
#define PLEGMA_RECORD(x, fields) ((struct plegma_value){&(x), sizeof(x), 'r', fields})
#define PLEGMA_SPOIL(x, first_element) plegma_fill(&(x), sizeof(x))
#define PLEGMA_GLOBAL(number, key, ...)                                   \
  __attribute__((constructor)) static void plegma_global_##number(void) { \
    plegma_watch(0, key, PLEGMA_IS_GLOBAL, __VA_ARGS__);                  \
  }
#endif
