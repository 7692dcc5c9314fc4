<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.0" name="land" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="land.png" width="80" height="16"/>
 <tile id="1">
  <properties>
   <property name="terrain" value="forest"/>
  </properties>
 </tile>
 <tile id="2" type="Knoll"/>
 <tile id="3" type="Tourbière"/>
</tileset>
