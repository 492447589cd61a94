{ Loaded before a Pascal program, to run it once for each job of a batch. The format is in
  src/judge/batch.cpp. }
unit plegma_batch;
{$mode objfpc}{$H+}{$R-}{$Q-}{$S-}

interface

function PlegmaIn(First, Last: LongInt): Boolean;

implementation

{$ifdef WINDOWS}
uses Windows;
{$else}
uses BaseUnix, Syscall;
{$endif}

const
  Crashed = -1;
  TimedOut = -2;

var
  Edits: array of LongInt;

function PlegmaIn(First, Last: LongInt): Boolean;
var
  Index: LongInt;
begin
  for Index := 0 to High(Edits) do
    if (Edits[Index] >= First) and (Edits[Index] <= Last) then Exit(True);
  Result := False;
end;

procedure WriteInput(Place: LongInt; const Name: string);
var
  Data: file;
  Bytes: string;
  Size, Error: LongInt;
begin
  Assign(Data, 'plegma.inputs');
  Reset(Data, 1);
  Seek(Data, Place);
  Bytes := StringOfChar('0', 8);
  BlockRead(Data, Bytes[1], 8);
  Val(Bytes, Size, Error);
  if Error <> 0 then Halt(1);
  SetLength(Bytes, Size + 1);
  BlockRead(Data, Bytes[1], Size);
  Close(Data);
  Assign(Data, Name);
  Rewrite(Data, 1);
  BlockWrite(Data, Bytes[1], Size);
  Close(Data);
end;

{$ifdef WINDOWS}
{$include windows/plegma_batch.inc}
{$else}
const
  ProcessorClock = 2;
  Writing = O_WrOnly or O_Creat;

procedure BecomeJob(Milliseconds: LongInt);
var
  Timer: array[0..3] of PtrInt = (0, 0, 0, 0);
  Handle: cint = 0;
begin
  FpDup2(FpOpen(FpGetEnv(PChar('PLEGMA_INPUT')), O_RdOnly), 0);
  FpDup2(FpOpen(PChar('plegma.out'), Writing or O_Trunc, &600), 1);
  FpDup2(FpOpen(PChar('/dev/null'), O_WrOnly), 2);
  Timer[2] := Milliseconds div 1000;
  Timer[3] := Milliseconds mod 1000 * 1000000;
  Do_SysCall(syscall_nr_timer_create, ProcessorClock, 0, TSysParam(@Handle));
  Do_SysCall(syscall_nr_timer_settime, Handle, 0, TSysParam(@Timer), 0);
end;

procedure ReportJob(Status: cint; MostBytes: LongInt; Microseconds: Int64);
var
  Bytes, Header, Time: string;
  Size: LongInt;
  Handle: cint;
begin
  Bytes := StringOfChar(' ', MostBytes);
  Size := Crashed;
  if WIfSignaled(Status) and (WTermSig(Status) = SIGALRM) then Size := TimedOut;
  Handle := FpOpen(FpGetEnv(PChar('PLEGMA_OUTPUT')), O_RdOnly);
  if (Status = 0) and (Handle >= 0) then Size := FpRead(Handle, Bytes[1], MostBytes);
  FpClose(Handle);
  Str(Size, Header);
  Str(Microseconds, Time);
  Bytes := Header + ' ' + Time + #10 + Copy(Bytes, 1, Size);
  Handle := FpOpen(PChar('plegma.results'), Writing or O_Append, &600);
  FpWrite(Handle, Bytes[1], Length(Bytes));
  FpClose(Handle);
end;

{ It returns only in a job's process. }
procedure RunBatch;
var
  Jobs: Text;
  Number, Milliseconds, MostBytes, Count, Index: LongInt;
  Status: cint = 0;
  Used: array[0..17] of PtrInt;  { a struct rusage }
begin
  Assign(Jobs, '');
  Reset(Jobs);
  while not Eof(Jobs) do
  begin
    Read(Jobs, Number, Milliseconds, MostBytes, Count);
    SetLength(Edits, Count);
    for Index := 0 to Count - 1 do Read(Jobs, Edits[Index]);
    ReadLn(Jobs);
    FpUnlink(FpGetEnv(PChar('PLEGMA_INPUT')));
    FpUnlink(FpGetEnv(PChar('PLEGMA_OUTPUT')));
    WriteInput(Number, FpGetEnv(PChar('PLEGMA_INPUT')));
    if FpFork = 0 then
    begin
      BecomeJob(Milliseconds);
      Exit;
    end;
    if Do_SysCall(syscall_nr_wait4, -1, TSysParam(@Status), 0, TSysParam(@Used)) < 0 then FpExit(1);
    ReportJob(Status, MostBytes, Int64(Used[0] + Used[2]) * 1000000 + Used[1] + Used[3]);
  end;
  FpExit(0);
end;
{$endif}

initialization
  RunBatch;
end.
