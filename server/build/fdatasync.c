// Stands in for fsync in the server's program on Linux. See use_fdatasync in main.rs.
#include <unistd.h>

int __wrap_fsync(int file) { return fdatasync(file); }
