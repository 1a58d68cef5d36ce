#pragma once

#include <optional>
#include <string>

#include "bridge/http/guard.hpp"
#include "bridge/serial/board.hpp"

namespace palestra::bridge {

struct Options {
  int port = 9090;
  /// Empty is both loopback addresses.
  std::string address;
  std::string site;
  std::string endpoints;
  std::string music;
  bool open = false;
  BoardOptions board;
  GuardOptions guard;
};

/// Nothing if --help or --version was asked for, and printed. Throws InputError on bad usage.
std::optional<Options> parse_options(int argc, char** argv);

}  // namespace palestra::bridge
