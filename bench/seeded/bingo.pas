program bingo;
var
  card: array[1..50, 0..4, 0..4] of integer;
  drawn: array[1..90] of boolean;
  names: array[1..50] of string;
  won: array[1..50] of boolean;
  n, m, p, i, j, ball, total: integer;

function full(p, r, c, dr, dc: integer): boolean;
var k, count: integer;
begin
  count := 0;
  for k := 0 to 4 do
    if drawn[card[p, r + k * dr, c + k * dc]] then count := count + 1;
  full := count = 5;
end;

begin
  readln(n);
  for p := 1 to n do
  begin
    readln(names[p]);
    for i := 0 to 4 do
    begin
      for j := 0 to 4 do read(card[p, i, j]);
      readln;
    end;
  end;
  readln(m);
  for i := 1 to m do
  begin
    read(ball);
    drawn[ball] := true;
  end;
  for p := 1 to n do
  begin
    won[p] := full(p, 0, 0, 1, 1) or full(p, 0, 4, 1, -1);
    i := 0;
    while i < 5 do
    begin
      if full(p, i, 0, 0, 1) or full(p, 0, i, 1, 0) then won[p] := true;
      i := i + 1;
    end;
    if won[p] then total := total + 1;
  end;
  writeln(total);
  for p := 1 to n do
    if won[p] then writeln(names[p]);
end.
