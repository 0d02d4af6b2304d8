@echo off
rem Runs one of the installed studio's commands in this console.
setlocal
rem Deckle writes UTF-8, so the console is set to that while it runs.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "PAGE=%%P"
chcp 65001 <nul >nul
"%~dp0..\runtime\bin\java.exe" "-Ddeckle.home=%~dp0..\app" -jar "%~dp0..\app\studio.jar" %*
set "CODE=%errorlevel%"
chcp %PAGE% <nul >nul
exit /b %CODE%
