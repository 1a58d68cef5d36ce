#pragma once

#include <functional>

namespace palestra {

/// Threads that the core may borrow for a moment. It starts none itself, since the page has none.
class Helpers {
 public:
  virtual ~Helpers() = default;

  virtual int count() const = 0;
  /// Returns at once. Each helper that gets round to it before `finish` calls `work` with its own index.
  virtual void start(std::function<void(int helper)> work) = 0;
  /// Waits for the calls that have begun. No more begin.
  virtual void finish() = 0;
};

}  // namespace palestra
