<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.winmine.winmine</id>
  <name>Minesweeper</name>
  <name xml:lang="zh_TW">踩地雷</name>
  <summary>Clear the field without hitting a mine</summary>
  <summary xml:lang="zh_TW">翻開所有格子，別踩到地雷</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The winmine authors</developer_name>
  <description>
    <p>Minesweeper as it looked and felt in Windows XP. Out of sight until asked for are hints that explain, exact odds, boards that need no guess, statistics and replays.</p>
    <p>It can be played with a mouse, one button, a keyboard or a screen reader.</p>
  </description>
  <launchable type="desktop-id">winmine.desktop</launchable>
  <provides>
    <binary>winmine</binary>
    <binary>winmine-cli</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-position</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
