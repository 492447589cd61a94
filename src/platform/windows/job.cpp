#include "platform/windows/job.hpp"

#include <psapi.h>
#include <tlhelp32.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <span>

namespace plegma {
namespace {

constexpr double kTicksInASecond = 1e7;

double seconds_of(FILETIME time) {
  return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) /
         kTicksInASecond;
}

/// Of a process or a thread, by the call for that kind.
void add_time(Job::Usage& total, decltype(GetThreadTimes)* get_times, HANDLE handle) {
  FILETIME unused{};
  FILETIME system{};
  FILETIME user{};
  get_times(handle, &unused, &unused, &system, &user);
  total.system_seconds += seconds_of(system);
  total.cpu_seconds += seconds_of(system) + seconds_of(user);
}

Handle copy_of(HANDLE handle) {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, FALSE,
                  DUPLICATE_SAME_ACCESS);
  return owned(copy);
}

/// The hidden console is ours, and not the program's.
bool is_console_host(HANDLE process) {
  std::wstring name(MAX_PATH, 0);
  DWORD length = MAX_PATH;
  return QueryFullProcessImageNameW(process, 0, name.data(), &length) != 0 &&
         name.substr(0, length).ends_with(L"\\conhost.exe");
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts_of(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &accounts, sizeof accounts,
                            nullptr);
  return accounts;
}

}  // namespace

Job::Job(const RunLimits& limits)
    : job_(owned(CreateJobObjectW(nullptr, nullptr))),
      messages_(owned(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1))) {
  MEMORYSTATUSEX machine{};
  machine.dwLength = sizeof machine;
  GlobalMemoryStatusEx(&machine);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION bounds{};
  bounds.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_JOB_MEMORY;
  bounds.BasicLimitInformation.PerJobUserTimeLimit.QuadPart =
      static_cast<LONGLONG>((limits.cpu_seconds + 1) * kTicksInASecond);
  // This counts arrays that are never touched, so it cannot be the problem's limit.
  bounds.JobMemoryLimit = std::max<SIZE_T>(machine.ullTotalPhys, 2 * limits.memory_kb << 10);
  JOBOBJECT_ASSOCIATE_COMPLETION_PORT port{nullptr, messages_.get()};
  if (SetInformationJobObject(handle(), JobObjectExtendedLimitInformation, &bounds,
                              sizeof bounds) == 0 ||
      SetInformationJobObject(handle(), JobObjectAssociateCompletionPortInformation, &port,
                              sizeof port) == 0)
    throw_last_error("SetInformationJobObject");
}

void Job::note_start(HANDLE process, HANDLE main_thread) {
  processes_[GetProcessId(process)] = copy_of(process);
  threads_[GetThreadId(main_thread)] = copy_of(main_thread);
}

void Job::find_processes() {
  struct {
    DWORD all;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } list{};
  QueryInformationJobObject(handle(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  for (const ULONG_PTR number : std::span(list.ids).first(list.listed)) {
    const auto [entry, is_new] = processes_.try_emplace(static_cast<DWORD>(number));
    if (!is_new) continue;
    Handle process = owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE,
                                       FALSE, entry->first));
    if (!process) continue;
    (is_console_host(process.get()) ? console_hosts_.emplace_back() : entry->second) =
        std::move(process);
  }
}

Job::Usage Job::time_of_consoles() const {
  Usage total;
  for (const Handle& host : console_hosts_) add_time(total, GetProcessTimes, host.get());
  return total;
}

// Wine keeps no accounts for a job, and has the right time only for each thread.
Job::Usage Job::time_of_threads() {
  constexpr int kLooksBetweenSearches = 8;  // which are slow
  if (++looks_ % kLooksBetweenSearches == 0) {
    const Handle all = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 thread{};
    thread.dwSize = sizeof thread;
    for (BOOL is_there = Thread32First(all.get(), &thread); is_there != 0;
         is_there = Thread32Next(all.get(), &thread)) {
      if (processes_.contains(thread.th32OwnerProcessID) &&
          !threads_.contains(thread.th32ThreadID)) {
        threads_[thread.th32ThreadID] =
            owned(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, thread.th32ThreadID));
      }
    }
  }
  Usage total;
  for (const auto& [id, thread] : threads_) add_time(total, GetThreadTimes, thread.get());
  return total;
}

Job::Usage Job::usage() {
  find_processes();
  std::int64_t together = 0;
  for (const auto& [id, process] : processes_) {
    PROCESS_MEMORY_COUNTERS memory{};
    if (!process || GetProcessMemoryInfo(process.get(), &memory, sizeof memory) == 0) continue;
    // What is in use beyond all that it has asked for must be the system's libraries.
    const SIZE_T own = std::min(memory.WorkingSetSize, memory.PagefileUsage);
    const SIZE_T own_peak = memory.PeakWorkingSetSize - (memory.WorkingSetSize - own);
    together += static_cast<std::int64_t>(own);
    peak_bytes_ = std::max({peak_bytes_, together, static_cast<std::int64_t>(own_peak)});
  }
  const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = accounts_of(handle());
  const double system = static_cast<double>(accounts.TotalKernelTime.QuadPart) / kTicksInASecond;
  const double user = static_cast<double>(accounts.TotalUserTime.QuadPart) / kTicksInASecond;
  // The job's accounts include its hidden console.
  const Usage console = time_of_consoles();
  Usage usage = system + user > 0 ? Usage{std::max(system + user - console.cpu_seconds, 0.0),
                                          std::max(system - console.system_seconds, 0.0)}
                                  : time_of_threads();
  usage.memory_kb = peak_bytes_ >> 10;
  return usage;
}

bool Job::may_be_reading() const {
  const auto is_held_otherwise = [](const SYSTEM_THREADS& thread) {
    return thread.State == StateReady || thread.WaitReason == DelayExecution ||
           thread.WaitReason == PageIn || thread.WaitReason == WrPageIn;
  };
  // Each process has a record, and its threads follow that.
  constexpr ULONG kRoomToGrow = 1 << 16;
  ULONG bytes = 0;
  NtQuerySystemInformation(SystemProcessInformation, nullptr, 0, &bytes);
  std::vector<char> all(bytes += kRoomToGrow);
  if (NtQuerySystemInformation(SystemProcessInformation, all.data(), bytes, nullptr) < 0)
    return true;
  for (const char* record = all.data();;) {
    const auto* const process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(record);
    const auto* const threads = reinterpret_cast<const SYSTEM_THREADS*>(process + 1);
    const auto own = processes_.find(HandleToULong(process->UniqueProcessId));
    if (own != processes_.end() && own->second &&
        std::any_of(threads, threads + process->NumberOfThreads, is_held_otherwise))
      return false;
    if (process->NextEntryOffset == 0) return true;
    record += process->NextEntryOffset;
  }
}

bool Job::was_refused_memory() const {
  DWORD message = 0;
  ULONG_PTR key = 0;
  OVERLAPPED* process = nullptr;
  while (GetQueuedCompletionStatus(messages_.get(), &message, &key, &process, 0) != 0) {
    if (message == JOB_OBJECT_MSG_JOB_MEMORY_LIMIT) return true;
  }
  return false;
}

void Job::stop() {
  constexpr DWORD kMostMilliseconds = 5'000;
  find_processes();
  TerminateJobObject(handle(), ERROR_PROCESS_ABORTED);
  for (const auto& [id, process] : processes_) {
    if (process) WaitForSingleObject(process.get(), kMostMilliseconds);
  }
}

}  // namespace plegma
