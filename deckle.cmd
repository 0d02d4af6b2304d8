@echo off
rem Builds Deckle if its sources have changed, and runs it. See docs/commands.md.
setlocal
for %%H in ("%~dp0.") do set "DECKLE_HOME=%%~fH"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

powershell -NoProfile -Command "Set-Location -LiteralPath $env:DECKLE_HOME; $built = Get-Item studio/target/built -ErrorAction Ignore; $sources = @(Get-Item pom.xml, */pom.xml) + @(Get-ChildItem -Recurse shared-model/src/main, runtime/src/main, studio/src/main); if (-not $built -or ($sources | Where-Object LastWriteTime -gt $built.LastWriteTime)) { exit 1 }"
if errorlevel 1 (
  echo Building Deckle. The first time takes a few minutes. 1>&2
  call mvn --batch-mode --quiet -Dmaven.test.skip --file "%DECKLE_HOME%\pom.xml" --projects studio --also-make clean package 1>&2 || exit /b 1
  rem The class path is too long for a command line here, so it goes in a file of arguments.
  powershell -NoProfile -Command "Set-Location -LiteralPath $env:DECKLE_HOME; $path = (Resolve-Path studio/target/deckle-studio.jar).Path + ';' + (Get-Content -Encoding UTF8 studio/target/libraries.txt); Set-Content studio/target/built ('-cp ' + [char]34 + $path.Replace('\', '/') + [char]34)"
)
rem Deckle writes UTF-8, so the console is set to that while it runs.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "PAGE=%%P"
chcp 65001 <nul >nul
"%JAVA%" "@%DECKLE_HOME%\studio\target\built" "-Ddeckle.home=%DECKLE_HOME%" dev.deckle.studio.app.Main %*
set "CODE=%errorlevel%"
chcp %PAGE% <nul >nul
exit /b %CODE%
