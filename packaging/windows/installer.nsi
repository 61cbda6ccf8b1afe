; An installer for one user, which needs no administrator. for_windows.py defines the names in capitals.
; The player's data is in %LOCALAPPDATA%\dominoes-qt, which nothing here touches.

ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dominoes-qt"

Name "Dominoes"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Dominoes"
BrandingText "Dominoes ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Dominoes"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Dominoes installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${AUTHORS}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\dominoes-qt.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Dominoes will be removed. Your matches, scores and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only the game's own files, in case it was put in a folder that holds others.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\dominoes-qt.exe"
  Delete "$INSTDIR\dominoes-qt-cli.exe"
  ${If} ${Errors}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Dominoes is running. Close it first." /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

Section
  ; An older version's libraries must not be left among the new.
  ${If} ${FileExists} "$INSTDIR\dominoes-qt.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Dominoes.lnk" "$INSTDIR\dominoes-qt.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName "Dominoes"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\dominoes-qt.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dominoes.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
