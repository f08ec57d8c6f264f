<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.recess.Recess</id>
  <name>Recess</name>
  <name xml:lang="zh">课间</name>
  <summary>Four classic games in one program</summary>
  <summary xml:lang="zh">四款经典游戏，一个程序</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Play Lianliankan, falling blocks, Snake and Chinese checkers, alone, against bots or with friends.
      Every game is saved as you play and can be replayed, and all four can be played over the network.
    </p>
    <p xml:lang="zh">
      连连看、方块、贪吃蛇和跳棋，可以自己玩，也可以和电脑或朋友对战。每一局都随时保存、可以回放，四款都能联机。
    </p>
  </description>
  <launchable type="desktop-id">recess.desktop</launchable>
  <provides>
    <binary>recess</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
