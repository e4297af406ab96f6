<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_TW">踩地雷重播</comment>
    <icon name="winmine"/>
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_TW">踩地雷盤面</comment>
    <icon name="winmine"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_TW">踩地雷局面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="winmine"/>
    <glob pattern="*.mine"/>
    <magic>
      <match type="string" offset="0" value="# MINESWEEPER-BOARD"/>
    </magic>
  </mime-type>
</mime-info>
