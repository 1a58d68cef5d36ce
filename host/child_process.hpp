#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace palestra::host {

/// A shell command, with all the processes that it starts. They end when this object or this process goes,
/// even by `kill -9`.
class ChildProcess {
 public:
  struct Options {
    std::string command;
    /// For PORT in its environment.
    int port = 0;
    /// Its output is added to this file.
    std::string log;
    /// For the memory that its processes really use, not the addresses that they reserve. 0 for no limit.
    int memory_mb = 0;
  };

  /// Throws InputError if the system refuses.
  explicit ChildProcess(const Options& options);
  ~ChildProcess();

  /// How it ended, in words; nothing if it is still running after that wait.
  std::optional<std::string> ending(std::chrono::milliseconds wait = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Call first in main. If this process was started as a supervisor, it does that job and never returns.
void supervise_if_asked(int argc, char** argv);

}  // namespace palestra::host
