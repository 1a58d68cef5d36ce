#pragma once

// What concerns this process as a whole.
namespace palestra::host {

/// Call first in main. It stands in for closed standard streams, so that no file is opened in their place and
/// written over; takes all the open files that the system allows; and makes a quota on file size an error
/// like a full disk.
void prepare_process();

/// From now on SIGINT and SIGTERM only set stop_signal, and interrupt whatever the main thread waits for.
void catch_stop_signals();
/// 0 until one has come.
int stop_signal();
/// Call first in any other thread.
void leave_signals_to_the_main_thread();

/// `jobs`, or as many fewer as the limit on open files leaves room for, if each talks to that many bots.
int jobs_that_fit(int jobs, int bots_each);

}  // namespace palestra::host
