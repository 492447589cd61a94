program Skakac;
uses SysUtils;
const Block = 1000;
var
  Period: array[1..30, 1..30] of LongInt;
  IsOpen: array[0..Block - 1, 1..30] of Int64;
  Here, There: array[-1..32] of Int64;
  N, T, X, Y, Second, R, C, Count: LongInt;

procedure Sieve(First: LongInt);
var R, C, At: LongInt; Always: Int64;
begin
  FillChar(IsOpen, SizeOf(IsOpen), 0);
  for R := 1 to N do
  begin
    Always := 0;
    for C := 1 to N do
      if Period[R, C] = 1 then Always := Always or (Int64(1) shl C)
      else
      begin
        At := (Period[R, C] - First mod Period[R, C]) mod Period[R, C];
        while At < Block do
        begin
          IsOpen[At, R] := IsOpen[At, R] or (Int64(1) shl C);
          At := At + Period[R, C];
        end;
      end;
    for At := 0 to Block - 1 do IsOpen[At, R] := IsOpen[At, R] or Always;
  end;
end;

function Leaps(R: LongInt): Int64;
var One, Two: Int64;
begin
  One := Here[R - 1] or Here[R + 1];
  Two := Here[R - 2] or Here[R + 2];
  Leaps := (One shl 2) or (One shr 2) or (Two shl 1) or (Two shr 1);
end;

begin
  Read(N, T, X, Y);
  for R := 1 to N do
    for C := 1 to N do Read(Period[R, C]);
  Here[X] := Int64(1) shl Y;
  for Second := 0 to T - 1 do
  begin
    if Second mod Block = 0 then Sieve(Second + 1);
    for R := 1 to N do There[R] := Leaps(R) and IsOpen[Second mod Block, R];
    Here := There;
  end;
  for R := 1 to N do Count := Count + PopCnt(QWord(Here[R]));
  WriteLn(Count);
  for R := 1 to N do
    for C := 1 to N do
      if Odd(Here[R] shr C) then WriteLn(R, ' ', C);
end.
