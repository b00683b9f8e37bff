@echo off
rem Starts bigboard with the Node in this folder.
"%~dp0program\node.exe" --version >nul
if not "%errorlevel%"=="0" goto nonode
"%~dp0program\node.exe" "%~dp0program\launch.js" %*
exit /b %errorlevel%

:nonode
echo bigboard could not start its Node. Unpack the whole download first: right-click the zip and choose Extract All.
echo Keep this file beside the folder "program", and check that the download is the one for this kind of computer.
pause
exit /b 1
