; Installs Plegma for one user, with no administrator. scripts/package-windows gives the definitions.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "Plegma ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Plegma"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plegma"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_FINISHPAGE_TEXT "$(NextStep)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Greek

LangString NextStep ${LANG_ENGLISH} "Open a new terminal, and type:$\r$\n$\r$\nplegma list"
LangString NextStep ${LANG_GREEK} "Άνοιξε ένα νέο τερματικό και γράψε:$\r$\n$\r$\nplegma list"
LangString NoPath ${LANG_ENGLISH} "PATH could not be changed. Plegma's folder is $INSTDIR"
LangString NoPath ${LANG_GREEK} "Το PATH δεν μπόρεσε να αλλάξει. Ο φάκελος του Plegma είναι ο $INSTDIR"
LangString InUse ${LANG_ENGLISH} "Plegma is running. Close it, and try again."
LangString InUse ${LANG_GREEK} "Το Plegma εκτελείται. Κλείσε το και δοκίμασε ξανά."

!macro ChangePath action
  InitPluginsDir
  File "/oname=$PLUGINSDIR\user_path.exe" "${PARTS}/user_path.exe"
  StrCpy $0 1
  ExecWait '"$PLUGINSDIR\user_path.exe" ${action} "$INSTDIR"' $0
  ${If} $0 != 0
    MessageBox MB_ICONEXCLAMATION "$(NoPath)" /SD IDOK
  ${EndIf}
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  !insertmacro ChangePath add
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Plegma
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Each file is named, as the folder may also hold some of the user's.
Section Uninstall
  Delete "$INSTDIR\plegma.exe"
  ${If} ${FileExists} "$INSTDIR\plegma.exe"
    MessageBox MB_ICONSTOP "$(InUse)" /SD IDOK
    Abort
  ${EndIf}
  !insertmacro ChangePath remove
    !include "${PARTS}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "$LOCALAPPDATA\plegma\cache"
  RMDir "$LOCALAPPDATA\plegma"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
