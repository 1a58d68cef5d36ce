#include "cli/command.hpp"

int main(int argc, char** argv) {
  using namespace palestra::cli;
  return run_program(argc, argv, []([[maybe_unused]] Command root) {});
}
