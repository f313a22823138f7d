<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="fivefold">
  <schema id="io.github.fivefold.Fivefold" path="/io/github/fivefold/Fivefold/">
    <key name="players" type="a(ss)">
      <default>[('', 'person'), ('', 'person')]</default>
      <summary>The players of the last game, each with a name and a kind</summary>
    </key>
    <key name="rules" type="s">
      <default>'simple'</default>
      <summary>The rule set of the last game</summary>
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
  </schema>
</schemalist>
