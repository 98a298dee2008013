#!/bin/sh
# Unpacks Debian's translations into FOLDER, without installing them: sh benchmarks/languages/fetch.sh FOLDER
set -eu
mkdir -p "$1"
cd "$1"
for locale in ar fa kk ru tg ur; do apt-get download "firefox-esr-l10n-$locale"; done
for locale in ar fa kk ru tg uz; do apt-get download "libreoffice-l10n-$locale"; done
apt-get download fortunes-ru caja-common cinnamon-l10n epiphany-browser-data evince-common gnome-panel-data \
  gnome-terminal-data mate-control-center-common mate-panel-common nautilus-data pidgin-data thunar-data vlc-l10n
# These have most of the Uzbek in Cyrillic, and of the Pashto.
apt-get download dolphin eog file-roller gnome-control-center-data gnome-session-common gnome-shell-common \
  kate5-data kio konqueror libgtk-3-common libgtk2.0-common libkf5kdelibs4support-data libkf5khtml-data \
  libkf5xmlgui-data metacity-common plasma-desktop-data yelp
for package in *.deb; do dpkg-deb -x "$package" .; done
