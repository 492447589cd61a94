{ Called by the traced build of a Pascal program. It writes the log that src/tracing/log_reader.cpp
  describes, and learns how to show a value from the compiler's own information on its type. }
unit plegma_trace;

{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

type
  TPlegmaStart = (PlegmaGlobal, PlegmaParameter, PlegmaUnset);

procedure PlegmaStep(Line: Longint);
function PlegmaRound(Line: Longint): Boolean;
{ For a round of a `for`, whose counter has already changed. }
procedure PlegmaCounted(Line: Longint);
procedure PlegmaLook;
procedure PlegmaCall(Line: Longint);
procedure PlegmaLeave;
{ For a fixed array, Bounds has the lowest and the highest index of each dimension. }
procedure PlegmaWatch(const Key: ShortString; const Variable; Info: Pointer;
  const Bounds: array of Int64; Start: TPlegmaStart);
procedure PlegmaFile(var Stream: Text);
procedure PlegmaCell(const Key: ShortString; const Indices: array of Int64; const Cell; Info: Pointer);

implementation

uses SysUtils, TypInfo;

const
  UnsetByte = $C1;
  LongestText = 200;
  StepsBetweenCounts = 500;
  WatchesAtEachEnd = 100;
  Tab = #9;

type
  TWatch = record
    Key, Written: string;
    Seen: string; { its bytes at the last look, if it is plain and small }
    Address: Pointer;
    Info: PTypeInfo; { nil for a text file }
    Bounds: array of Int64;
    Depth: Longint;
    MayBeUnset: Boolean;
  end;

var
  Log: THandle;
  Lines: string;
  Watches: array of TWatch;
  CallersLines: array of Longint; { by depth }
  WasRun: array[Word] of Boolean;
  WatchCount, Depth, CurrentLine: Longint;
  FirstSteps, WindowStart, LastStep, Steps, ReadSoFar, PrintedSoFar: Int64;
  IsRecording, MayBeUnset: Boolean;

{ Writing a value. }

{ 0 for a type that is not filled with a pattern, as it holds a pointer or is not shown. }
function PlainSize(Info: PTypeInfo): SizeInt;
const
  OrdinalSizes: array[TOrdType] of Byte = (1, 1, 2, 2, 4, 4, 8, 8);
  RealSizes: array[TFloatType] of Byte = (4, 8, SizeOf(Extended), 0, 0);
var
  Data: PTypeData;
begin
  Data := GetTypeData(Info);
  case Info^.Kind of
    tkInteger, tkChar, tkBool, tkEnumeration, tkInt64, tkQWord: Result := OrdinalSizes[Data^.OrdType];
    tkFloat: Result := RealSizes[Data^.FloatType];
    tkArray: Result := PlainSize(Data^.ArrayData.ElType) * Data^.ArrayData.ElCount;
    else Result := 0;
  end;
end;

function OrdinalAt(Address: Pointer; Info: PTypeInfo): Int64;
begin
  case GetTypeData(Info)^.OrdType of
    otSByte: Result := PShortInt(Address)^;
    otUByte: Result := PByte(Address)^;
    otSWord: Result := PSmallInt(Address)^;
    otUWord: Result := PWord(Address)^;
    otSLong: Result := PLongint(Address)^;
    otULong: Result := PLongWord(Address)^;
    else Result := PInt64(Address)^;
  end;
end;

{ An unset number that something was added to is still unset. Its two low bytes may then differ. }
function IsUnset(Address: PByte; Info: PTypeInfo): Boolean;
var
  Index, Size: SizeInt;
begin
  Size := PlainSize(Info);
  Result := MayBeUnset and (Size > 0) and (Info^.Kind <> tkArray);
  if Result then
    for Index := 2 * Ord(Size >= 4) to Size - 1 do Result := Result and (Address[Index] = UnsetByte);
end;

function Quoted(const Value: string): string;
begin
  Result := StringReplace(Copy(Value, 1, LongestText), #10, '\n', [rfReplaceAll]);
  Result := StringReplace(StringReplace(Result, Tab, '\t', [rfReplaceAll]), #0, '\0', [rfReplaceAll]);
  if Length(Value) > LongestText then Result := Result + '...';
  Result := Tab + '''''' + Result + '''';
end;

function Rendered(Address: Pointer; Info: PTypeInfo; Nesting: Longint): string; forward;

{ 200 items of a list are shown, and 20 by 20 of a table. }
function RoomFor(AreSimple: Boolean; Nesting: Longint): Longint;
begin
  if (Nesting = 0) and AreSimple then Exit(200);
  if (Nesting = 0) or ((Nesting = 1) and AreSimple) then Exit(20);
  Result := 6 * Ord(Nesting < 4);
end;

function Ending(IsCut: Boolean): string;
begin
  if IsCut then Result := Tab + '~' else Result := Tab + ']';
end;

{ Bounds are those of the dimensions that are left. An array with none, as in a record, has no
  indices to show, and is shown as a tuple. }
function RenderedArray(Address: PByte; Info: PTypeInfo; Size: SizeInt; const Bounds: array of Int64;
  Nesting: Longint): string;
var
  Count, Index, Room: SizeInt;
  Element: PTypeInfo;
begin
  if Length(Bounds) = 0 then Count := GetTypeData(Info)^.ArrayData.ElCount else Count := Bounds[1] - Bounds[0] + 1;
  if Length(Bounds) = 0 then Result := Tab + '(' else Result := Tab + 'A' + IntToStr(Bounds[0]);
  Element := Info;
  repeat
    Element := GetTypeData(Element)^.ArrayData.ElType;
  until (Element^.Kind <> tkArray) or (GetTypeData(Element)^.ArrayData.Size <= Size div Count);
  Room := RoomFor(Length(Bounds) <= 2, Nesting);
  for Index := 0 to Count - 1 do
  begin
    if Index = Room then Break;
    if Length(Bounds) <= 2 then
      Result := Result + Rendered(Address + Index * (Size div Count), Element, Nesting + 1)
    else
      Result := Result + RenderedArray(Address + Index * (Size div Count), Info, Size div Count,
        Bounds[2..High(Bounds)], Nesting + 1);
  end;
  Result := Result + Ending(Count > Room);
end;

function RenderedList(Items: PByte; Data: PTypeData; Nesting: Longint): string;
var
  Index, Room: SizeInt;
begin
  Room := RoomFor(not (Data^.ElType2^.Kind in [tkArray, tkDynArray]), Nesting);
  Result := Tab + 'A0';
  for Index := 0 to DynArraySize(Items) - 1 do
  begin
    if Index = Room then Break;
    Result := Result + Rendered(Items + Index * SizeInt(Data^.ElSize), Data^.ElType2, Nesting + 1);
  end;
  Result := Result + Ending(DynArraySize(Items) > Room);
end;

{ The compiler keeps no names for the fields, so they are shown in their order. }
function RenderedRecord(Address: PByte; Data: PTypeData; Nesting: Longint): string;
var
  Fields: PManagedField;
  Index: Longint;
begin
  Fields := AlignTypeData(PByte(@Data^.TotalFieldCount) + SizeOf(Data^.TotalFieldCount));
  Result := Tab + '(';
  for Index := 0 to Data^.TotalFieldCount - 1 do
    Result := Result + Rendered(Address + Fields[Index].FldOffset, Fields[Index].TypeRef, Nesting);
  Result := Result + Ending(False);
end;

function Rendered(Address: Pointer; Info: PTypeInfo; Nesting: Longint): string;
const
  Scalar = Tab + '''';
var
  Data: PTypeData;
begin
  if IsUnset(Address, Info) then Exit(Tab + '?');
  Data := GetTypeData(Info);
  Result := Tab + '-';
  case Info^.Kind of
    tkInteger, tkInt64: Result := Scalar + IntToStr(OrdinalAt(Address, Info));
    tkQWord: Result := Scalar + IntToStr(PQWord(Address)^);
    tkBool: Result := Scalar + BoolToStr(OrdinalAt(Address, Info) <> 0, 'true', 'false');
    tkChar: Result := Quoted(PChar(Address)^);
    tkEnumeration:
      if (OrdinalAt(Address, Info) >= Data^.MinValue) and (OrdinalAt(Address, Info) <= Data^.MaxValue) then
        Result := Scalar + GetEnumName(Info, OrdinalAt(Address, Info));
    tkFloat:
      case Data^.FloatType of
        ftSingle: Result := Scalar + FloatToStrF(PSingle(Address)^, ffGeneral, 7, 0);
        ftDouble: Result := Scalar + FloatToStrF(PDouble(Address)^, ffGeneral, 12, 0);
        ftExtended: Result := Scalar + FloatToStrF(PExtended(Address)^, ffGeneral, 12, 0);
        else ;
      end;
    tkSString:
      if MayBeUnset and (PWord(Address)^ = UnsetByte * $101) then Result := Tab + '?'
      else Result := Quoted(PShortString(Address)^);
    tkAString: Result := Quoted(PAnsiString(Address)^);
    tkArray: Result := RenderedArray(Address, Info, Data^.ArrayData.Size, [], Nesting + 1);
    tkDynArray: Result := RenderedList(PPointer(Address)^, Data, Nesting);
    tkRecord: Result := RenderedRecord(Address, Data, Nesting);
    else ;
  end;
end;

procedure FillAsUnset(Address: PByte; Info: PTypeInfo);
const
  LargestFilled = 1 shl 20;
var
  Data: PTypeData;
  Fields: PManagedField;
  Index: Longint;
begin
  Data := GetTypeData(Info);
  if PlainSize(Info) <= LargestFilled then FillChar(Address^, PlainSize(Info), UnsetByte);
  if Info^.Kind = tkSString then FillChar(Address^, 2, UnsetByte);
  if Info^.Kind <> tkRecord then Exit;
  Fields := AlignTypeData(PByte(@Data^.TotalFieldCount) + SizeOf(Data^.TotalFieldCount));
  for Index := 0 to Data^.TotalFieldCount - 1 do
    FillAsUnset(Address + Fields[Index].FldOffset, Fields[Index].TypeRef);
end;

{ Writing the log. }

{ The sign is '+' for a new variable, and '=' for one that is written only if it has changed. }
procedure LookAt(var Watch: TWatch; Sign: Char);
const
  LargestCompared = 1 shl 16;
var
  Value: string;
  Size: SizeInt;
begin
  if Watch.Info = nil then Exit;
  { Comparing bytes is hundreds of times as quick as rendering them. }
  Size := PlainSize(Watch.Info);
  if (Size > 0) and (Size <= LargestCompared) then
  begin
    if (Sign = '=') and (Length(Watch.Seen) = Size) and CompareMem(Watch.Address, Pointer(Watch.Seen), Size) then Exit;
    SetString(Watch.Seen, Watch.Address, Size);
  end;
  MayBeUnset := Watch.MayBeUnset;
  if Length(Watch.Bounds) = 0 then Value := Rendered(Watch.Address, Watch.Info, 0)
  else Value := RenderedArray(Watch.Address, Watch.Info, GetTypeData(Watch.Info)^.ArrayData.Size, Watch.Bounds, 0);
  if (Sign = '=') and (Value = Watch.Written) then Exit;
  Watch.Written := Value;
  Lines := Lines + Sign + Tab + IntToStr(Watch.Depth) + Tab + Watch.Key + Value + #10;
end;

{ In a deep recursion, the calls in the middle are left out. }
procedure LookAtAll(Sign: Char);
var
  Index: Longint;
begin
  for Index := 0 to WatchCount - 1 do
    if (Index < WatchesAtEachEnd) or (Index >= WatchCount - WatchesAtEachEnd) then LookAt(Watches[Index], Sign);
end;

procedure Measure(var Stream: Text);
var
  Offset: Int64;
begin
  if TextRec(Stream).Mode = fmOutput then Flush(Stream)
  else if TextRec(Stream).Mode <> fmInput then Exit;
  Offset := FileSeek(TextRec(Stream).Handle, Int64(0), fsFromCurrent);
  if TextRec(Stream).Mode = fmInput then Dec(Offset, TextRec(Stream).BufEnd - TextRec(Stream).BufPos);
  if (TextRec(Stream).Mode = fmInput) and (Offset > ReadSoFar) then ReadSoFar := Offset;
  if (TextRec(Stream).Mode = fmOutput) and (Offset > PrintedSoFar) then PrintedSoFar := Offset;
end;

procedure WriteEvent(Sign: Char; Number: Int64);
var
  Index: Longint;
begin
  Measure(Input);
  Measure(Output);
  for Index := 0 to WatchCount - 1 do
    if (Index < WatchesAtEachEnd) and (Watches[Index].Info = nil) then Measure(PText(Watches[Index].Address)^);
  Lines := Lines + Format('%s'#9'%d'#9'%d'#9'%d'#9'%d'#10, [Sign, Number, Depth, ReadSoFar, PrintedSoFar]);
  FileWrite(Log, Lines[1], Length(Lines));
  Lines := '';
end;

procedure TakeStep(Sign: Char; Line: Longint);
begin
  CurrentLine := Line;
  if not WasRun[Word(Line)] then WriteEvent('#', Line);
  WasRun[Word(Line)] := True;
  Inc(Steps);
  if Steps > LastStep then
  begin
    WriteEvent('!', Steps);
    Halt(0);
  end;
  if (Steps = FirstSteps + 1) and (Steps <= WindowStart) then
  begin
    WriteEvent('~', Steps);
    IsRecording := False;
  end
  else if not IsRecording and (Steps > WindowStart) then
  begin
    WriteEvent('&', Steps);
    LookAtAll('+');
    IsRecording := True;
  end
  else if not IsRecording and (Steps mod StepsBetweenCounts = 0) then
    WriteEvent('~', Steps);
  if IsRecording then WriteEvent(Sign, Line);
end;

{ What the program calls. }

procedure PlegmaLook;
begin
  if IsRecording then LookAtAll('=');
end;

procedure PlegmaStep(Line: Longint);
begin
  PlegmaLook;
  TakeStep('@', Line);
end;

function PlegmaRound(Line: Longint): Boolean;
begin
  PlegmaLook;
  TakeStep('o', Line);
  Result := True;
end;

procedure PlegmaCounted(Line: Longint);
begin
  TakeStep('o', Line);
end;

procedure PlegmaCall(Line: Longint);
begin
  PlegmaLook;
  Inc(Depth);
  if Depth >= Length(CallersLines) then SetLength(CallersLines, 2 * Depth);
  CallersLines[Depth] := CurrentLine;
  TakeStep('>', Line);
end;

procedure PlegmaLeave;
begin
  PlegmaLook;
  while (WatchCount > 0) and (Watches[WatchCount - 1].Depth >= Depth) do Dec(WatchCount);
  Dec(Depth);
  TakeStep('<', CallersLines[Depth + 1]);
end;

procedure PlegmaWatch(const Key: ShortString; const Variable; Info: Pointer;
  const Bounds: array of Int64; Start: TPlegmaStart);
var
  Index: Longint;
begin
  if Start = PlegmaUnset then FillAsUnset(@Variable, Info);
  if WatchCount = Length(Watches) then SetLength(Watches, 2 * WatchCount + 64);
  Watches[WatchCount].Key := Key;
  Watches[WatchCount].Seen := '';
  Watches[WatchCount].Address := @Variable;
  SetLength(Watches[WatchCount].Bounds, Length(Bounds));
  for Index := 0 to High(Bounds) do Watches[WatchCount].Bounds[Index] := Bounds[Index];
  Watches[WatchCount].Info := Info;
  Watches[WatchCount].Depth := Depth * Ord(Start <> PlegmaGlobal);
  Watches[WatchCount].MayBeUnset := Start = PlegmaUnset;
  Inc(WatchCount);
  if IsRecording then LookAt(Watches[WatchCount - 1], '+');
end;

procedure PlegmaFile(var Stream: Text);
begin
  PlegmaWatch('', Stream, nil, [], PlegmaParameter);
end;

procedure PlegmaCell(const Key: ShortString; const Indices: array of Int64; const Cell; Info: Pointer);
var
  Index: Int64;
begin
  if not IsRecording then Exit;
  Lines := Lines + '*' + Tab + IntToStr(Length(Indices)) + Tab + Key;
  for Index in Indices do Lines := Lines + Tab + IntToStr(Index);
  MayBeUnset := False;
  Lines := Lines + Rendered(@Cell, Info, 0) + #10;
end;

initialization
  ReadStr(GetEnvironmentVariable('PLEGMA_TRACE'), FirstSteps, WindowStart, LastStep);
  IsRecording := FirstSteps > 0;
  Log := FileCreate('plegma.trace');
finalization
  WatchCount := 0;
  if Steps <= LastStep then WriteEvent('$', Steps);
end.
