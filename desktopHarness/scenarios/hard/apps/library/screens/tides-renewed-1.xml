<hierarchy width="1080" height="1920">
<node bounds="[0,0][1080,1920]" class="android.widget.FrameLayout" package="org.example.library">
<node bounds="[0,0][1080,220]" class="android.widget.TextView" package="org.example.library" text="Tides"></node>
<node bounds="[0,220][1080,1920]" class="android.widget.ListView" package="org.example.library">
<node bounds="[0,220][1080,500]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,270][1080,360]" class="android.widget.TextView" package="org.example.library" text="Renewed"></node>
<node bounds="[0,360][1080,450]" class="android.widget.TextView" package="org.example.library" text="You have it for three more weeks."></node></node></node></node></hierarchy>
