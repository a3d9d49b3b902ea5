@echo off
rem Double-click this to install Droom if need be, and start it.
setlocal
title Droom
rem From here on no path has the folder's name in it, whatever signs that name may hold.
pushd "%~dp0"
if not exist scripts\install.py goto zipped

set python=
for %%v in (3.15 3.14 3.13 3.12 3.11) do call :try py -%%v
call :try python
call :try python3
if not defined python goto no_python

%python% scripts\install.py
if errorlevel 1 goto failed
.venv\Scripts\python.exe -m droom serve %*
if errorlevel 1 goto failed
exit /b 0

:try
if defined python exit /b
call %* scripts\install.py --check >nul 2>nul
if "%errorlevel%"=="0" set python=%*
exit /b

:zipped
echo Droom is still inside its ZIP file.
echo Right-click the ZIP file and choose Extract All. Then double-click this file in the new folder.
goto failed

:no_python
echo Droom needs Python, which is free: a 64-bit version from 3.11 to 3.15.
echo Install it from the page that opens now. Then double-click this file again.
start https://www.python.org/downloads/

:failed
echo.
pause
exit /b 1
