<hierarchy width="1080" height="1920">
<node bounds="[0,0][1080,1920]" class="android.widget.FrameLayout" package="org.example.library">
<node bounds="[0,0][1080,220]" class="android.widget.TextView" package="org.example.library" text="Branches"></node>
<node bounds="[0,220][1080,1920]" class="android.widget.ListView" package="org.example.library">
<node bounds="[0,220][1080,500]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,270][1080,360]" class="android.widget.TextView" package="org.example.library" text="Mill Lane"></node>
<node bounds="[0,360][1080,450]" class="android.widget.TextView" package="org.example.library" text="Weekdays 9:00 to 19:00, Sat 9:00 to 16:00"></node></node>
<node bounds="[0,500][1080,780]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,550][1080,640]" class="android.widget.TextView" package="org.example.library" text="Mill Street"></node>
<node bounds="[0,640][1080,730]" class="android.widget.TextView" package="org.example.library" text="Weekdays 10:00 to 18:00, Sat 10:00 to 13:30"></node></node></node></node></hierarchy>
