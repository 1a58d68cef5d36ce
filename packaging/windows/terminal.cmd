@echo off
rem Opens a terminal in which `palestra` is a command.
set "PATH=%~dp0;%PATH%"
cmd /k palestra --help
