{ Loaded before a Pascal program to sample its stack, by time and at each new peak of memory.
  src/languages/reports/samples.hpp has the format. The run-time library keeps no frame pointers, so
  the callers are taken to be the words near the top of the stack that point into the code. }
unit plegma_probe;
{$mode fpc}{$R-}{$Q-}{$S-}

interface

implementation

{$ifdef CPUX86_64}
uses BaseUnix, Syscall;

const
  Microseconds = 500;
  WordsSearched = 160;
  MostFrames = 12;
  BytesWorthNoting = 1 shl 18;
  CodeStart = $401000;

var
  CodeEnd: Byte; external name '__etext';
  Samples: cint;
  StackPeak, HeapPeak: QWord;
  Action: SigActionRec;
  Timer: array[0..3] of Int64;
  Usual: TMemoryManager;

procedure Note(const Kind: ShortString; Value, Place: QWord; Stack: PQWord);
var
  Line: ShortString;
  Index, Frames: LongInt;
begin
  Str(Value, Line);
  Line := Kind + Line + ' 0x' + HexStr(Place, 8);
  Frames := 1;
  for Index := 0 to WordsSearched do
    if (PtrUInt(Stack + Index) < PtrUInt(StackTop)) and (Frames < MostFrames) and
       (Stack[Index] > CodeStart) and (Stack[Index] < PtrUInt(@CodeEnd)) and
       (PByte(Stack[Index] - 5)^ = $E8) then { it follows a call }
    begin
      Line := Line + ' 0x' + HexStr(Stack[Index] - 1, 8);
      Inc(Frames);
    end;
  Line := Line + #10;
  FpWrite(Samples, Line[1], Length(Line));
end;

procedure OnTick(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
begin
  Note('time ', 0, Context^.rip, PQWord(Context^.rsp));
  if Context^.rsp + BytesWorthNoting > StackPeak then Exit;
  Note('stack ', StackPeak - Context^.rsp, Context^.rip, PQWord(Context^.rsp));
  StackPeak := Context^.rsp;
end;

procedure WillAllocate(Bytes: PtrUInt);
var
  Wanted: QWord;
begin
  Wanted := Usual.GetFPCHeapStatus().CurrHeapUsed + Bytes;
  if Wanted < HeapPeak + BytesWorthNoting then Exit;
  Note('heap ', Wanted - HeapPeak, 0, get_frame);
  HeapPeak := Wanted;
end;

function Allocate(Bytes: PtrUInt): Pointer;
begin
  WillAllocate(Bytes);
  Allocate := Usual.GetMem(Bytes);
end;

function Reallocate(var Block: Pointer; Bytes: PtrUInt): Pointer;
begin
  WillAllocate(Bytes);
  Reallocate := Usual.ReallocMem(Block, Bytes);
end;

var
  Counting: TMemoryManager;

initialization
  Samples := FpOpen('plegma.samples', O_WRONLY or O_CREAT or O_APPEND, &600);
  StackPeak := PtrUInt(get_frame);
  GetMemoryManager(Usual);
  Counting := Usual;
  Counting.GetMem := @Allocate;
  Counting.ReallocMem := @Reallocate;
  SetMemoryManager(Counting);
  Action.sa_handler := @OnTick;
  Action.sa_flags := SA_SIGINFO or SA_RESTART;
  FpSigAction(SIGALRM, @Action, nil);
  Timer[1] := Microseconds;
  Timer[3] := Microseconds;
  Do_SysCall(syscall_nr_setitimer, 0, TSysParam(@Timer), 0);
{$endif}
end.
