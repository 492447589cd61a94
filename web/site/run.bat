@echo off
rem Runs a program on each test, and saves what it prints in outputs\.
rem With no command given, it takes the .exe or the .py file that is beside it.
chcp 65001 >nul
setlocal
cd /d "%~dp0"
set program=%*
if /i "%~x1"==".py" set program=py %*
if not defined program for %%p in (*.exe) do set program=".\%%p"
if not defined program for %%p in (*.py) do set program=py "%%p"
if defined program goto run
echo {{noProgramHere}}
pause
exit /b 2

:run
if not exist outputs mkdir outputs
del /q outputs\*.out 2>nul
echo %program%
echo {{ifStuck}}
for %%t in (tests\*.in) do (
  echo %%~nt
  %program% <"%%t" >"outputs\%%~nt.out"
)
echo {{scriptDone}}
pause
