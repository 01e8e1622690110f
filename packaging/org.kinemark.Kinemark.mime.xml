<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kinemark">
    <comment>Kinemark project</comment>
    <comment xml:lang="zh_CN">Kinemark 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.kinemark.Kinemark"/>
    <glob pattern="*.kinemark"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Kine"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
