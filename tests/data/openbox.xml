<!-- No mouse bindings: while Openbox's own grab replays one click, it drops the next. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <mouse/>
</openbox_config>
