<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gadgetry">
    <comment>Gadgetry document</comment>
    <sub-class-of type="application/json"/>
    <icon name="gadgetry"/>
    <glob pattern="*.gadgetry"/>
  </mime-type>
  <mime-type type="application/x-gadgetry-lesson">
    <comment>Gadgetry lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="gadgetry"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
