// user_path add|remove FOLDER: changes the user's PATH, for the installer. The strings of NSIS end
// at 1,024 characters, so it would cut a long PATH short.
#include <windows.h>

#include <string>

namespace {

/// Only this entry changes, so that removing it gives back what there was before.
std::wstring without(const std::wstring& folders, const std::wstring& folder) {
  std::wstring all = L";" + folders + L";";
  for (std::size_t at = 0; at + folder.size() + 1 < all.size(); ++at) {
    const std::wstring entry = all.substr(at, folder.size() + 2);
    if (lstrcmpiW(entry.c_str(), (L";" + folder + L";").c_str()) == 0)
      all.erase(at--, folder.size() + 1);
  }
  return all.size() < 2 ? L"" : all.substr(1, all.size() - 2);
}

}  // namespace

int wmain(int argc, wchar_t** argv) {  // NOLINT(misc-use-internal-linkage)
  HKEY key = nullptr;
  if (argc != 3 || RegCreateKeyW(HKEY_CURRENT_USER, L"Environment", &key) != ERROR_SUCCESS)
    return 1;
  DWORD type = REG_EXPAND_SZ;
  DWORD bytes = 0;
  LSTATUS status = RegQueryValueExW(key, L"Path", nullptr, nullptr, nullptr, &bytes);
  std::wstring folders(bytes / sizeof(wchar_t) + 1, 0);
  if (status == ERROR_SUCCESS) {
    status = RegQueryValueExW(key, L"Path", nullptr, &type, reinterpret_cast<BYTE*>(folders.data()),
                              &bytes);
  }
  if (status != ERROR_SUCCESS && status != ERROR_FILE_NOT_FOUND) return 1;

  folders = without(folders.substr(0, folders.find(L'\0')), argv[2]);
  if (std::wstring(argv[1]) == L"add")
    folders += (folders.empty() ? L"" : L";") + std::wstring(argv[2]);
  if (folders.empty()) {
    RegDeleteValueW(key, L"Path");
  } else if (RegSetValueExW(key, L"Path", 0, type, reinterpret_cast<const BYTE*>(folders.c_str()),
                            static_cast<DWORD>((folders.size() + 1) * sizeof(wchar_t))) !=
             ERROR_SUCCESS) {
    return 1;
  }
  // So that the next terminal has it.
  SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"),
                      SMTO_ABORTIFHUNG, 1'000, nullptr);
  return 0;
}
