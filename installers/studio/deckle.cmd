@echo off
rem Runs one of the installed studio's commands in this console.
"%~dp0..\runtime\bin\java.exe" "-Ddeckle.home=%~dp0..\app" -jar "%~dp0..\app\studio.jar" %*
exit /b %errorlevel%
