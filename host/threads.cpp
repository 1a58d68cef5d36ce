#include "host/threads.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "host/process.hpp"

namespace palestra::host {
namespace {

class OrderedPool {
 public:
  OrderedPool(int jobs, std::int64_t count, const std::function<Finish(std::int64_t)>& work)
      : work_(work), count_(count), lookahead_(jobs * std::int64_t{64}) {
    try {
      for (int i = 0; i < jobs; ++i) threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      stop();
      refuse_jobs(jobs);
    }
  }

  ~OrderedPool() { stop(); }

  Finish take_next() {
    std::unique_lock lock(mutex_);
    ready_.wait(lock, [this] { return done_.contains(taken_); });
    room_.notify_one();
    return std::move(done_.extract(taken_++).mapped());
  }

 private:
  void stop() {
    {
      const std::lock_guard lock(mutex_);
      count_ = 0;
    }
    room_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void serve() {
    leave_signals_to_the_main_thread();
    std::unique_lock lock(mutex_);
    while (true) {
      // Results wait in memory for their turn, so the threads may not run far ahead of a slow one.
      room_.wait(lock, [this] { return started_ >= count_ || started_ < taken_ + lookahead_; });
      if (started_ >= count_) return;
      const std::int64_t index = started_++;
      lock.unlock();
      Finish finish;
      try {
        finish = work_(index);
      } catch (...) {
        finish = [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
      }
      lock.lock();
      done_.emplace(index, std::move(finish));
      if (index == taken_) ready_.notify_one();
    }
  }

  const std::function<Finish(std::int64_t)>& work_;
  std::int64_t count_;
  std::int64_t lookahead_;
  std::int64_t started_ = 0;
  std::int64_t taken_ = 0;
  std::map<std::int64_t, Finish> done_;
  std::mutex mutex_;
  std::condition_variable ready_;
  std::condition_variable room_;
  std::vector<std::thread> threads_;
};

}  // namespace

void refuse_jobs(int jobs) {
  throw InputError(fmt::format("--jobs: the system will not start {} threads. Give a smaller number.", jobs));
}

void run_in_order(int jobs, std::int64_t count, const std::function<Finish(std::int64_t)>& work) {
  std::int64_t index = 0;
  if (jobs <= 1 || count <= 1) {
    while (index < count && work(index)()) ++index;
    return;
  }
  OrderedPool pool(static_cast<int>(std::min<std::int64_t>(jobs, count)), count, work);
  while (index < count && pool.take_next()()) ++index;
}

}  // namespace palestra::host
