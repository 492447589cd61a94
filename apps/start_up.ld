/* Puts side by side all that a short `plegma solve` touches. The kernel maps a file 64 KB at a
   time, so code that is strewn over the program costs a page fault for nearly every function.
   A name that is missing here, or matches nothing, costs only time. To see what still faults:

       perf record -e page-faults -c 1 -d plegma solve bingo < INPUT; perf script -F addr,ip,sym */
SECTIONS {
  .text.start : {
    /* Before main. */
    *crt1.o(.text) *crtbeginT.o(.text) *(.text*._GLOBAL__sub_I*)
    *libnettle.a:fat-*(.text*) *libnettle.a:cpuid.o(.text*) *liblzma.a:*crc64_fast.o(.text*)
    *libgcc_eh.a:*-fde-*(.text) *libgcc.a:_popcount*(.text)
    *libm-*.a:e_log.o(.text) *libm-*.a:e_pow.o(.text)
    *libc.a:libc[-_]*(.text) *libc.a:init-*(.text) *libc.a:ctype-info.o(.text)
    *libc.a:elision-conf.o(.text) *libc.a:*jmp.o(.text) *libc.a:dl-debug.o(.text)
    *libc.a:dl-early*(.text) *libc.a:dl-find*(.text) *libc.a:dl-lo*(.text) *libc.a:dl-o[br]*(.text)
    *libc.a:dl-reloc.o(.text) *libc.a:dl-setup*(.text) *libc.a:dl-support.o(.text) *libc.a:dl-t*(.text)

    /* The C library. Each string function has a chooser, which runs at the start, and variants. */
    *libc.a:malloc.o(.text) *libc.a:*brk.o(.text) *libc.a:m*map*(.text) *libc.a:mprotect.o(.text)
    *libc.a:read.o(.text) *libc.a:write.o(.text) *libc.a:open64.o(.text) *libc.a:close.o(.text)
    *libc.a:fcntl*(.text) *libc.a:signal.o(.text) *libc.a:sigaction.o(.text) *libc.a:*exit.o(.text)
    *libc.a:*getenv.o(.text) *libc.a:getopt*(.text) *libc.a:getr*(.text) *libc.a:genops.o(.text)
    *libc.a:pthread_cond_destroy.o(.text) *libc.a:pthread_cond_signal.o(.text)
    *libc.a:pthread_mutex_*(.text) *libc.a:sched_getaffinity.o(.text) *libc.a:sched_cpucount.o(.text)
    *libc.a:*mem???.o(.text) *libc.a:mem????.o(.text) *libc.a:wcs???.o(.text) *libc.a:wcsnlen.o(.text)
    *libc.a:st[pr]???.o(.text) *libc.a:st[pr]????.o(.text) *libc.a:strchrnul.o(.text)
    *libc.a:strcasecmp*.o(.text) *libc.a:strncase*.o(.text)
    *libc.a:mem*-avx2*(.text.avx) *libc.a:memmove-avx-*(.text.avx) *libc.a:str*chr-avx2.o(.text.avx)
    *libc.a:str*cmp-avx2.o(.text.avx) *libc.a:strlen-avx2.o(.text.avx) *libc.a:strcspn-sse4.o(.text*)

    /* The C++ library. */
    *(.text._Zn[wa]* .text._Zd[la]* .text.__cxa_guard_* .text._ZN12_GLOBAL__N_113constant_init*
      .text._ZNSt18condition_variable* .text._ZNSt14_Function_base* .text._ZNSt17_Function_handlerIFvdd*
      .text._ZNSt7__cxx1112basic_stringIc* .text._ZNKSt17basic_string_view* .text._ZSteqIc*
      .text._ZNSt7__cxx119to_string* .text._ZNSt8__detail18__to_chars_10* .text._ZNSt6bitset*
      .text._ZNSt12_Vector_base* .text._ZNSt6vectorISt17basic_string_view* .text._ZNSt6vectorI6option*
      .text._ZNSt6vectorIN6plegma4Text* .text._ZNSt6vectorIN6plegma8Argument*
      .text._ZSt9__find_if*PKSt17basic_string_view* .text._ZSt9__find_if*3cli7Operand*)

    /* The command, its files and their readers. */
    *main.cpp.o(.text*)
    *(.text._ZN*6plegma3cli11CommandLine* .text._ZN6plegma3cli7Console* .text._ZN6plegma3cli*choose*
      .text._ZN6plegma3cli8style_of* .text._ZN6plegma3cli9budget_of* .text._ZN6plegma3cli*5solveE*
      .text._ZN6plegma3cli12NamedProblem[CD]* .text._Z*6plegma7find_by*Registered*
      .text._ZN6plegma17built_in_problems* .text._ZN6plegma14BuiltInProblemC* .text._ZN6plegma11Description*
      .text._ZN6plegma4Text* .text._ZZN6plegma4Text* .text._ZN6plegma7to_text* .text._ZN6plegma3say*
      .text._ZN6plegma14with_thousands* .text._ZN6plegma*character_at* .text._ZN6plegma4PathC*
      .text._ZN6plegma14sort_arguments* .text._ZN6plegma15system_language* .text._ZN6plegma12usable_cores*
      .text._ZN6plegma*interrupted* .text._ZN6plegma20ignore_write_signals* .text._ZN6plegma15serve_if_helper*
      .text._ZN6plegma10FileSource* .text._ZN6plegma10FileHandle* .text._ZN6plegma8FileSink*
      .text._ZN*6plegma14BackgroundSink* .text._ZN6plegma13UnicodeSource* .text._ZN6plegma8read_all*
      .text._ZN6plegma*_someE* .text._ZN6plegma12open_to_read* .text._ZN6plegma21write_standard_output*
      .text._ZN6plegma15ForgivingReader* .text._ZN6plegma6Reader* .text._ZN6plegma5Lines*
      .text._ZN6plegma10TextWindow*)

    /* Each problem's description and reader, and Bingo's solver, which is all start-up. */
    *libplegma_problems_*:(.text._ZN6plegma*Problem[CD]* .text._ZN6plegma*7problemEv
      .text._ZN6plegma*5filesEv .text._ZNK6plegma*Problem5solve* .text._Z*6plegma*read_*
      .text._ZN6plegma5bingo7winners* .text._ZN6plegma5bingo4Game* .text._ZNSt6vectorIN6plegma5bingo6Player*)
  }
} INSERT BEFORE .text;

SECTIONS {
  .rodata.start : {
    *libc.a:libc-start.o(.rodata*) *libc.a:dl-*(.rodata*) *libc.a:varshift.o(.rodata*)
    *libgcc_eh.a:(.rodata*) *libnettle.a:fat-*(.rodata*)
    *libplegma_cli.a:(.rodata*.str1.1 .rodata.cst*) *libplegma_platform.a:(.rodata*.str1.1)
    *libplegma_problems*:(.rodata.str1.1 .rodata.cst* .rodata._ZN6plegma*L*k* .rodata.*ProblemC*)
    *(.rodata._ZN6plegma14BuiltInProblemC* .rodata._ZN6plegma15ForgivingReader* .rodata._ZN6plegma10FileSource*
      .rodata._ZN6plegma13UnicodeSource* .rodata._ZN6plegma14sort_arguments* .rodata._ZN6plegma12open_to_read*
      .rodata._ZN6plegma15system_language* .rodata._ZN6plegma15serve_if_helper* .rodata.*__to_chars_10*)
  }
} INSERT BEFORE .eh_frame;

SECTIONS {
  .bss.start (NOLOAD) : {
    *crtbeginT.o(.bss) *liblzma.a:*crc64_fast.o(.bss) *libgcc_eh.a:(.bss) *libc.a:(.bss)
    *(.bss._ZGV* .bss._ZNSt*2idE .bss.*instance .bss.*noted_signal* .bss.*mustache* .bss.*emergency_pool*)
  }
} INSERT BEFORE .bss;
