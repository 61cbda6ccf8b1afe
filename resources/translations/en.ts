<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Coaching</name>
    <message numerus="yes">
        <source>A mistake: {move} was better by about %n point(s).</source>
        <translation>
            <numerusform>A mistake: {move} was better by %n point.</numerusform>
            <numerusform>A mistake: {move} was better by about %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves ends that %n of your own tiles can follow.</source>
        <translation>
            <numerusform>It leaves ends that %n of your own tiles can follow.</numerusform>
            <numerusform>It leaves ends that %n of your own tiles can follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then only %n of the tiles that you cannot see will fit.</source>
        <translation>
            <numerusform>Then only %n of the tiles that you cannot see will fit.</numerusform>
            <numerusform>Then only %n of the tiles that you cannot see will fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep %n different numbers, so you are less often stuck.</source>
        <translation>
            <numerusform>You keep %n number, so you are less often stuck.</numerusform>
            <numerusform>You keep %n different numbers, so you are less often stuck.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EngineTexts</name>
    <message numerus="yes">
        <source>The double {number} needs %n more tile(s) first.</source>
        <translation>
            <numerusform>The double {number} needs %n more tile first.</numerusform>
            <numerusform>The double {number} needs %n more tiles first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n hand</numerusform>
            <numerusform>%n hands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message numerus="yes">
        <source>%n more on the shelf</source>
        <translation>
            <numerusform>%n more is waiting</numerusform>
            <numerusform>%n more are waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n pip</numerusform>
            <numerusform>%n pips</numerusform>
        </translation>
    </message>
</context>
</TS>
