<hierarchy width="1080" height="1920">
<node bounds="[0,0][1080,1920]" class="android.widget.FrameLayout" package="org.example.library">
<node bounds="[0,0][1080,220]" class="android.widget.TextView" package="org.example.library" text="Loans"></node>
<node bounds="[0,220][1080,1920]" class="android.widget.ListView" package="org.example.library" scrollable="true">
<node bounds="[0,220][1080,500]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,270][1080,360]" class="android.widget.TextView" package="org.example.library" text="Atlas of Small Islands"></node>
<node bounds="[0,360][1080,450]" class="android.widget.TextView" package="org.example.library" text="Due 21 Jan"></node></node>
<node bounds="[0,500][1080,780]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,550][1080,640]" class="android.widget.TextView" package="org.example.library" text="Bread at Home"></node>
<node bounds="[0,640][1080,730]" class="android.widget.TextView" package="org.example.library" text="Due 2 Feb"></node></node>
<node bounds="[0,780][1080,1060]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,830][1080,920]" class="android.widget.TextView" package="org.example.library" text="Owls of the North"></node>
<node bounds="[0,920][1080,1010]" class="android.widget.TextView" package="org.example.library" text="Due 26 Jan"></node></node>
<node bounds="[0,1060][1080,1340]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,1110][1080,1200]" class="android.widget.TextView" package="org.example.library" text="Tides"></node>
<node bounds="[0,1200][1080,1290]" class="android.widget.TextView" package="org.example.library" text="Due 14 Feb"></node></node>
<node bounds="[0,1340][1080,1620]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,1390][1080,1480]" class="android.widget.TextView" package="org.example.library" text="The Salt Marsh"></node>
<node bounds="[0,1480][1080,1570]" class="android.widget.TextView" package="org.example.library" text="Due 14 Jan"></node></node>
<node bounds="[0,1620][1080,1900]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,1670][1080,1760]" class="android.widget.TextView" package="org.example.library" text="Useful Knots"></node>
<node bounds="[0,1760][1080,1850]" class="android.widget.TextView" package="org.example.library" text="Due 30 Jan"></node></node></node></node></hierarchy>
