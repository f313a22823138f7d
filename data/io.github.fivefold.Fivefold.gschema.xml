<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="fivefold">
  <schema id="io.github.fivefold.Fivefold" path="/io/github/fivefold/Fivefold/">
    <key name="players" type="a(ss)">
      <default>[('', 'person'), ('', 'person')]</default>
      <summary>The players of the last game, each with a name and a kind</summary>
    </key>
    <key name="head-starts" type="a(sq)">
      <default>[]</default>
      <summary>The players of the last game, each with a name and a head start</summary>
    </key>
    <key name="rules" type="s">
      <default>'simple'</default>
      <summary>The rule set of the last game</summary>
    </key>
    <key name="house-rules" type="as">
      <default>[]</default>
      <summary>House rules that have yet to move to the data folder, each as JSON</summary>
    </key>
    <key name="last-house-rules" type="s">
      <default>''</default>
      <summary>The house rules of the last game, as JSON</summary>
    </key>
    <key name="real-dice" type="b">
      <default>false</default>
      <summary>Whether the last game was played with real dice</summary>
    </key>
    <key name="pace" type="s">
      <choices>
        <choice value="slow"/>
        <choice value="normal"/>
        <choice value="fast"/>
        <choice value="instant"/>
      </choices>
      <default>'normal'</default>
      <summary>How fast computers play</summary>
    </key>
    <key name="coach" type="b">
      <default>false</default>
      <summary>Whether a costly move is pointed out</summary>
    </key>
    <key name="show-chances" type="b">
      <default>false</default>
      <summary>Whether the standings show each player’s chance to win</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether sounds are played</summary>
    </key>
    <key name="sort-dice" type="b">
      <default>false</default>
      <summary>Whether the dice are shown lowest first</summary>
    </key>
    <key name="one-window" type="b">
      <default>false</default>
      <summary>Whether one window shows whichever person is to move</summary>
    </key>
    <key name="one-window-offered" type="b">
      <default>false</default>
      <summary>Whether one window has been offered to a table whose windows did not fit</summary>
    </key>
    <key name="looks" type="a(sus)">
      <default>[]</default>
      <summary>Each person’s name, color and face</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The width and height of the players’ windows, or zeros for the usual size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the players’ windows are maximized</summary>
    </key>
    <key name="window-fullscreen" type="b">
      <default>false</default>
      <summary>Whether the players’ windows fill the screen</summary>
    </key>
  </schema>
</schemalist>
