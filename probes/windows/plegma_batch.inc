{ The part of plegma_batch.pas for Windows, which has no fork. Each job is a new process of this
  program, with its edits as arguments. }

const
  MillisecondsToStart = 80; { of CPU time }
  MostLooks = 400;

function Variable(Name: PChar): string;
begin
  SetLength(Result, MAX_PATH);
  SetLength(Result, GetEnvironmentVariableA(Name, PChar(Result), MAX_PATH));
end;

function Open(const Name: string; Access, Disposition: DWORD): THandle;
var
  Inheritance: TSecurityAttributes = (nLength: SizeOf(TSecurityAttributes);
                                      lpSecurityDescriptor: nil; bInheritHandle: True);
begin
  Result := CreateFileA(PChar(Name), Access, FILE_SHARE_READ or FILE_SHARE_WRITE, @Inheritance,
                        Disposition, 0, 0);
end;

function HasEnded(const Job: TProcessInformation; Milliseconds: LongInt): Boolean;
var
  Unused, Kernel, User: TFileTime;
  Look: LongInt;
begin
  for Look := 1 to MostLooks do
  begin
    if WaitForSingleObject(Job.hProcess, 5) = WAIT_OBJECT_0 then Exit(True);
    GetThreadTimes(Job.hThread, @Unused, @Unused, @Kernel, @User);
    if (QWord(Kernel) + QWord(User)) div 10000 > Milliseconds + MillisecondsToStart then Break;
  end;
  Result := False;
end;

{ Returns 0, Crashed or TimedOut. }
function RunJob(const Arguments: string; Milliseconds: LongInt): LongInt;
var
  Startup: TStartupInfoW;
  Job: TProcessInformation;
  Line: UnicodeString;
  Status: DWORD = 1;
begin
  Startup := Default(TStartupInfoW);
  Job := Default(TProcessInformation);
  Startup.cb := SizeOf(Startup);
  Startup.dwFlags := STARTF_USESTDHANDLES;
  Startup.hStdInput := Open(Variable('PLEGMA_INPUT'), GENERIC_READ, OPEN_EXISTING);
  Startup.hStdOutput := Open('plegma.out', GENERIC_WRITE, CREATE_ALWAYS);
  Startup.hStdError := Open('NUL', GENERIC_WRITE, OPEN_EXISTING);
  Line := UnicodeString(GetCommandLineW) + ' job' + UnicodeString(Arguments);
  if not CreateProcessW(nil, PWideChar(Line), nil, nil, True, 0, nil, nil, Startup, Job) then
    ExitProcess(1);
  Result := TimedOut;
  if HasEnded(Job, Milliseconds) then
  begin
    GetExitCodeProcess(Job.hProcess, Status);
    if Status = 0 then Result := 0 else Result := Crashed;
  end;
  TerminateProcess(Job.hProcess, 1);
  WaitForSingleObject(Job.hProcess, INFINITE);
  CloseHandle(Job.hProcess);
  CloseHandle(Job.hThread);
  CloseHandle(Startup.hStdInput);
  CloseHandle(Startup.hStdOutput);
  CloseHandle(Startup.hStdError);
end;

procedure ReportJob(Status, MostBytes: LongInt);
var
  Written, Bytes, Header: string;
  Count: DWORD = 0;
  Index: LongInt;
  Handle: THandle;
begin
  Written := StringOfChar(' ', 2 * MostBytes + 1);
  Handle := Open(Variable('PLEGMA_OUTPUT'), GENERIC_READ, OPEN_EXISTING);
  if (Status = 0) and not ReadFile(Handle, Written[1], 2 * MostBytes, Count, nil) then
    Status := Crashed;
  CloseHandle(Handle);
  Bytes := '';
  for Index := 1 to Count do
    if (Copy(Written, Index, 2) <> #13#10) and (Length(Bytes) < MostBytes) then
      Bytes := Bytes + Written[Index];
  if Status = 0 then Str(Length(Bytes), Header) else Str(Status, Header);
  Bytes := Header + #10 + Bytes;
  Handle := Open('plegma.results', FILE_APPEND_DATA, OPEN_ALWAYS);
  WriteFile(Handle, Bytes[1], Length(Bytes), Count, nil);
  CloseHandle(Handle);
end;

{ It returns only in a job's process. }
procedure RunBatch;
var
  Number, Milliseconds, MostBytes, Count, Index: LongInt;
  Arguments: string;
begin
  if ParamCount > 0 then
  begin
    SetLength(Edits, ParamCount - 1);
    for Index := 0 to High(Edits) do Val(ParamStr(Index + 2), Edits[Index], Count);
    Exit;
  end;
  while not Eof do
  begin
    Read(Number, Milliseconds, MostBytes, Count);
    ReadLn(Arguments);
    DeleteFileA(PChar(Variable('PLEGMA_OUTPUT')));
    WriteInput(Number, Variable('PLEGMA_INPUT'));
    ReportJob(RunJob(Arguments, Milliseconds), MostBytes);
  end;
  ExitProcess(0);
end;
