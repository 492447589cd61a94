/* What the probes for Windows share. They are C, for any MinGW from GCC 4.9 on, in 32 or 64 bits.
 */
#ifndef PLEGMA_STACK_H
#define PLEGMA_STACK_H

#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>

#ifdef _WIN64
#define PLEGMA_PLACE Rip
#define PLEGMA_STACK Rsp
#define PLEGMA_FRAME Rbp
#else
#define PLEGMA_PLACE Eip
#define PLEGMA_STACK Esp
#define PLEGMA_FRAME Ebp
#endif

/* Where the linker was told to put the program. Windows may load it elsewhere. */
enum { kLinkedBase = 0x400000 };

static __inline__ IMAGE_NT_HEADERS* headers_of(char* image) {
  return (IMAGE_NT_HEADERS*)(image + ((IMAGE_DOS_HEADER*)image)->e_lfanew);
}

static __inline__ int is_in_program(char* image, ULONG_PTR place) {
  const IMAGE_OPTIONAL_HEADER* const layout = &headers_of(image)->OptionalHeader;
  return place - (ULONG_PTR)image - layout->BaseOfCode < layout->SizeOfCode;
}

/* Makes the context that of its caller. False if there is none. */
static __inline__ int unwind(CONTEXT* context, ULONG_PTR stack_base) {
  const ULONG_PTR before = context->PLEGMA_STACK;
#ifdef _WIN64
  DWORD64 image = 0;
  DWORD64 frame = 0;
  void* handler_data = NULL;
  const PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context->Rip, &image, NULL);
  if (function) {
    RtlVirtualUnwind(0, image, context->Rip, function, context, &handler_data, &frame, NULL);
  } else {
    context->Rip = *(DWORD64*)context->Rsp;
    context->Rsp += sizeof(DWORD64);
  }
#else
  const DWORD* const frame = (const DWORD*)context->Ebp;
  if (context->Ebp < before || context->Ebp > stack_base - 2 * sizeof(DWORD)) return 0;
  context->Esp = context->Ebp + 2 * sizeof(DWORD);
  context->Ebp = frame[0];
  context->Eip = frame[1];
#endif
  return context->PLEGMA_STACK > before && context->PLEGMA_STACK < stack_base - sizeof(void*);
}

/* Writes the program's own frames, innermost first, as addr2line takes them, and returns the end of
   that text. Every frame but the first is a return address, which may lie on the next line. */
static __inline__ char* put_frames(char* into, CONTEXT context, ULONG_PTR stack_base, int most,
                                   char separator) {
  char* const image = (char*)GetModuleHandleA(NULL);
  int frame = 0;
  do {
    const ULONG_PTR offset = context.PLEGMA_PLACE - (ULONG_PTR)image - (frame > 0);
    int shift = 28;
    if (!is_in_program(image, context.PLEGMA_PLACE)) continue;
    *into++ = separator;
    *into++ = '0';
    *into++ = 'x';
    for (; shift >= 0; shift -= 4)
      *into++ = "0123456789abcdef"[(kLinkedBase + offset) >> shift & 15];
  } while (++frame < most && unwind(&context, stack_base));
  *into++ = '\n';
  return into;
}

static __inline__ NT_TIB* own_thread(void) {
  return (NT_TIB*)NtCurrentTeb();
}

#endif
