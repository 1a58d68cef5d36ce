// Preloaded into the bridge, this lets the real libserialport use pseudo-terminals. It moves /sys/class/tty
// and the serial devices into the folder $PALESTRA_FAKE_ROOT, and answers for the modem lines.
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <ctype.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))
#define MOVED(path) moved(path, (char[PATH_MAX]){0})

static int is_serial_device(const char* path) {
  return strncmp(path, "/dev/tty", 8) == 0 && isupper(path[8]);
}

static const char* moved(const char* path, char* buffer) {
  if (strncmp(path, "/sys/class/tty", 14) != 0 && !is_serial_device(path)) return path;
  snprintf(buffer, PATH_MAX, "%s%s", getenv("PALESTRA_FAKE_ROOT"), path);
  return buffer;
}

int open(const char* path, int flags, ...) {
  va_list arguments;
  va_start(arguments, flags);
  const mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  // Root may open anything, and the tests of "no permission" must also run as root.
  struct stat file;
  if (is_serial_device(path) && stat(MOVED(path), &file) == 0 && !(file.st_mode & S_IWUSR)) {
    errno = EACCES;
    return -1;
  }
  return REAL(open)(MOVED(path), flags, mode);
}

int __open_2(const char* path, int flags) {
  return open(path, flags);
}

int lstat(const char* path, struct stat* file) {
  return fstatat(AT_FDCWD, MOVED(path), file, AT_SYMLINK_NOFOLLOW);
}

// What lstat is called in libraries built before glibc 2.33.
int __lxstat(int version, const char* path, struct stat* file) {
  (void)version;
  return lstat(path, file);
}

ssize_t readlink(const char* path, char* target, size_t size) {
  return readlinkat(AT_FDCWD, MOVED(path), target, size);
}

FILE* fopen(const char* path, const char* mode) {
  return REAL(fopen)(MOVED(path), mode);
}

DIR* opendir(const char* path) {
  return REAL(opendir)(MOVED(path));
}

int ioctl(int descriptor, unsigned long request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void* argument = va_arg(arguments, void*);
  va_end(arguments);
  const int result = REAL(ioctl)(descriptor, request, argument);
  const int is_modem_request = request == TIOCMGET || request == TIOCMBIS || request == TIOCMBIC;
  if (result == 0 || errno != ENOTTY || !is_modem_request) return result;
  if (request == TIOCMGET) *(int*)argument = 0;
  return 0;
}
