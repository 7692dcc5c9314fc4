<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="Defilade square-desert" tilewidth="128" tileheight="128" tilecount="949" columns="24">
 <properties>
  <property name="theme" value="desert" />
 </properties>
 <image source="square-desert.png" width="3072" height="5120" />
 <tile id="0">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="piece" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" value="scrub" />
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="piece" value="scrub" />
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="piece" value="scrub" />
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="piece" value="scrub" />
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="piece" value="rough" />
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="piece" value="rough" />
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="piece" value="rough" />
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="piece" value="rough" />
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="piece" value="rubble" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="piece" value="rubble" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="piece" value="rubble" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="piece" value="rubble" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="piece" value="knoll" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="piece" value="knoll" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="piece" value="knoll" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="piece" value="knoll" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="piece" value="mountain" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="piece" value="pass" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" value="pass" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="piece" value="impassable" />
   <property name="terrain" value="impassable" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="piece" value="impassable" />
   <property name="terrain" value="impassable" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" value="impassable" />
   <property name="terrain" value="impassable" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="piece" value="building" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" value="industry" />
   <property name="terrain" value="industry" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="piece" value="fort" />
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="piece" value="redoubt" />
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="piece" value="mine" />
   <property name="terrain" value="mine" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="piece" value="mine" />
   <property name="terrain" value="mine" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="elevation" type="int" value="0" />
   <property name="piece" value="level 0" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="elevation" type="int" value="1" />
   <property name="piece" value="level 1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="elevation" type="int" value="2" />
   <property name="piece" value="level 2" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="elevation" type="int" value="3" />
   <property name="piece" value="level 3" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="elevation" type="int" value="4" />
   <property name="piece" value="level 4" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="piece" value="spot" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="piece" value="mark" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="joins" type="int" value="9" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="joins" type="int" value="18" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="joins" type="int" value="33" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="joins" type="int" value="36" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="joins" type="int" value="37" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="joins" type="int" value="41" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="joins" type="int" value="66" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="joins" type="int" value="72" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="joins" type="int" value="73" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="joins" type="int" value="74" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="joins" type="int" value="82" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="joins" type="int" value="132" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="joins" type="int" value="144" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="joins" type="int" value="146" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="joins" type="int" value="148" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="joins" type="int" value="164" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="forest" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="glade" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="joins" type="int" value="9" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="joins" type="int" value="18" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="joins" type="int" value="33" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="joins" type="int" value="36" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="joins" type="int" value="37" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="joins" type="int" value="41" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="joins" type="int" value="66" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="joins" type="int" value="72" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="joins" type="int" value="73" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="joins" type="int" value="74" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="joins" type="int" value="82" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="joins" type="int" value="132" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="joins" type="int" value="144" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="joins" type="int" value="146" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="joins" type="int" value="148" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="joins" type="int" value="164" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="road" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="road corner" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="joins" type="int" value="9" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="joins" type="int" value="18" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="joins" type="int" value="33" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="joins" type="int" value="36" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="joins" type="int" value="37" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="joins" type="int" value="41" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="joins" type="int" value="66" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="joins" type="int" value="72" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="joins" type="int" value="73" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="joins" type="int" value="74" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="joins" type="int" value="82" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="joins" type="int" value="132" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="joins" type="int" value="144" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="joins" type="int" value="146" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="joins" type="int" value="148" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="joins" type="int" value="164" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="bridge" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="joins" type="int" value="9" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="joins" type="int" value="18" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="joins" type="int" value="33" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="joins" type="int" value="36" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="joins" type="int" value="37" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="joins" type="int" value="39" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="joins" type="int" value="41" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="joins" type="int" value="66" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="joins" type="int" value="72" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="joins" type="int" value="73" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="joins" type="int" value="74" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="joins" type="int" value="82" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="joins" type="int" value="114" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="joins" type="int" value="132" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="joins" type="int" value="144" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="joins" type="int" value="146" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="joins" type="int" value="148" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="joins" type="int" value="156" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="joins" type="int" value="164" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="joins" type="int" value="201" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="water corner" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="hills" />
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="foothills" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="terrace" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="massif" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="joins" type="int" value="3" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="joins" type="int" value="6" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="joins" type="int" value="7" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="joins" type="int" value="12" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="joins" type="int" value="13" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="joins" type="int" value="14" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="joins" type="int" value="15" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="joins" type="int" value="19" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="joins" type="int" value="22" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="joins" type="int" value="23" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="joins" type="int" value="24" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="joins" type="int" value="25" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="joins" type="int" value="27" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="joins" type="int" value="28" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="joins" type="int" value="29" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="joins" type="int" value="30" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="joins" type="int" value="31" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="joins" type="int" value="48" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="joins" type="int" value="49" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="joins" type="int" value="51" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="joins" type="int" value="52" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="joins" type="int" value="53" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="joins" type="int" value="54" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="joins" type="int" value="55" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="joins" type="int" value="56" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="joins" type="int" value="57" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="joins" type="int" value="59" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="joins" type="int" value="60" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="joins" type="int" value="61" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="joins" type="int" value="62" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="joins" type="int" value="62" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="joins" type="int" value="63" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="joins" type="int" value="67" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="joins" type="int" value="70" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="joins" type="int" value="71" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="joins" type="int" value="76" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="joins" type="int" value="77" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="joins" type="int" value="78" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="joins" type="int" value="79" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="joins" type="int" value="83" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="joins" type="int" value="86" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="joins" type="int" value="87" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="joins" type="int" value="88" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="joins" type="int" value="89" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="joins" type="int" value="91" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="joins" type="int" value="92" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="joins" type="int" value="93" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="joins" type="int" value="94" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="joins" type="int" value="95" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="joins" type="int" value="96" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="joins" type="int" value="97" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="joins" type="int" value="99" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="joins" type="int" value="100" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="joins" type="int" value="101" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="joins" type="int" value="102" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="joins" type="int" value="103" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="joins" type="int" value="108" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="joins" type="int" value="109" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="joins" type="int" value="110" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="joins" type="int" value="111" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="joins" type="int" value="112" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="joins" type="int" value="113" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="joins" type="int" value="115" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="joins" type="int" value="116" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="joins" type="int" value="117" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="joins" type="int" value="118" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="joins" type="int" value="119" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="joins" type="int" value="120" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="joins" type="int" value="121" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="joins" type="int" value="123" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="joins" type="int" value="124" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="joins" type="int" value="125" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="joins" type="int" value="126" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="joins" type="int" value="127" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="joins" type="int" value="129" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="joins" type="int" value="131" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="joins" type="int" value="133" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="joins" type="int" value="135" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="joins" type="int" value="141" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="joins" type="int" value="143" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="joins" type="int" value="143" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="joins" type="int" value="145" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="joins" type="int" value="147" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="joins" type="int" value="149" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="joins" type="int" value="151" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="joins" type="int" value="153" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="joins" type="int" value="155" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="joins" type="int" value="157" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="joins" type="int" value="159" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="joins" type="int" value="177" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="joins" type="int" value="179" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="joins" type="int" value="181" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="joins" type="int" value="183" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="joins" type="int" value="185" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="joins" type="int" value="187" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="joins" type="int" value="189" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="joins" type="int" value="191" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="joins" type="int" value="192" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="joins" type="int" value="193" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="joins" type="int" value="195" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="joins" type="int" value="196" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="joins" type="int" value="197" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="joins" type="int" value="198" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="joins" type="int" value="199" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="joins" type="int" value="204" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="joins" type="int" value="205" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="joins" type="int" value="206" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="joins" type="int" value="207" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="joins" type="int" value="208" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="joins" type="int" value="209" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="joins" type="int" value="211" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="joins" type="int" value="212" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="joins" type="int" value="213" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="joins" type="int" value="214" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="joins" type="int" value="215" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="joins" type="int" value="216" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="joins" type="int" value="217" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="joins" type="int" value="219" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="joins" type="int" value="220" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="joins" type="int" value="221" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="joins" type="int" value="222" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="joins" type="int" value="223" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="joins" type="int" value="224" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="joins" type="int" value="225" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="joins" type="int" value="227" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="joins" type="int" value="227" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="joins" type="int" value="228" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="joins" type="int" value="229" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="joins" type="int" value="230" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="joins" type="int" value="231" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="joins" type="int" value="236" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="joins" type="int" value="237" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="joins" type="int" value="238" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="joins" type="int" value="239" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="joins" type="int" value="240" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="joins" type="int" value="241" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="joins" type="int" value="243" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="joins" type="int" value="244" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="joins" type="int" value="245" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="joins" type="int" value="246" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="joins" type="int" value="247" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="joins" type="int" value="248" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="joins" type="int" value="248" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="joins" type="int" value="249" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="joins" type="int" value="251" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="joins" type="int" value="252" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="joins" type="int" value="253" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="joins" type="int" value="254" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="joins" type="int" value="255" />
   <property name="piece" value="slope" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="slope corner" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="thicket" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="joins" type="int" value="2" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="joins" type="int" value="8" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="joins" type="int" value="10" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="joins" type="int" value="32" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="joins" type="int" value="34" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="joins" type="int" value="40" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="joins" type="int" value="42" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="joins" type="int" value="128" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="joins" type="int" value="130" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="joins" type="int" value="136" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="joins" type="int" value="138" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="joins" type="int" value="160" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="joins" type="int" value="162" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="joins" type="int" value="168" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="joins" type="int" value="170" />
   <property name="piece" value="yard" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="scrub link" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="rough link" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="joins" type="int" value="1" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="joins" type="int" value="4" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="joins" type="int" value="5" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="joins" type="int" value="16" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="joins" type="int" value="17" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="joins" type="int" value="20" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="joins" type="int" value="21" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="joins" type="int" value="64" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="joins" type="int" value="65" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="joins" type="int" value="68" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="joins" type="int" value="69" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="joins" type="int" value="80" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="joins" type="int" value="81" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="joins" type="int" value="84" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="joins" type="int" value="85" />
   <property name="piece" value="rubble link" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="forest" type="mixed" tile="-1">
   <wangcolor name="forest" color="#7f9869" tile="-1" probability="1" />
   <wangtile tileid="122" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="123" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="124" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="125" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="126" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="129" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="132" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="133" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="134" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="135" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="136" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="142" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="144" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="149" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="150" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="152" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="153" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="154" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="156" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="157" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="158" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="159" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="160" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="161" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="162" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="163" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="164" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="166" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="167" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="168" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="169" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="170" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="171" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="172" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="-1">
   <wangcolor name="water" color="#9bbfca" tile="-1" probability="1" />
   <wangtile tileid="360" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="362" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="363" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="364" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="368" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="369" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="370" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="371" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="373" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="374" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="375" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="376" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="378" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="379" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="380" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="392" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="393" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="395" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="396" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="397" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="398" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="399" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="403" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="407" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="409" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="410" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="411" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="412" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="413" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="415" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="416" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="417" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="418" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="419" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="420" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="421" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="422" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="439" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="440" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="442" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="443" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="445" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="446" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="447" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="448" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="449" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="450" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="451" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="453" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="454" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="455" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="456" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="457" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="458" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="road" type="edge" tile="-1">
   <wangcolor name="road" color="#8b7454" tile="-1" probability="1" />
   <wangtile tileid="225" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="228" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="232" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="233" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="234" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="235" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="237" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="249" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="250" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="252" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="253" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="254" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="255" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="259" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="260" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="262" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="263" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="wall" type="edge" tile="-1">
   <wangcolor name="wall" color="#938a7e" tile="-1" probability="1" />
   <wangtile tileid="342" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="343" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="344" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="345" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="346" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="347" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="348" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="349" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="350" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="351" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="352" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="353" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="354" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="355" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="356" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
