# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh

install_for_tests
project_files '*.cpp' '*.hpp' '*.c' '*.h' '*.ino' | xargs -0 clang-format -i
project_files '*.js' '*.mjs' '*.ts' '*.css' | xargs -0 npx prettier --log-level warn --write
