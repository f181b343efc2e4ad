<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:f="urn:report">
  <xsl:output method="html" indent="yes"/>
  <xsl:key name="book" match="book" use="@id"/>

  <xsl:function name="f:title-case" as="xs:string">
    <xsl:param name="text" as="xs:string"/>
    <xsl:sequence select="string-join(tokenize($text, '\s+') ! (upper-case(substring(., 1, 1)) || substring(., 2)), ' ')"/>
  </xsl:function>

  <xsl:template match="catalog">
    <html>
      <body>
        <xsl:for-each-group select="book" group-by="author">
          <xsl:sort select="sum(current-group()/price ! xs:decimal(.))" order="descending"/>
          <h2>{current-grouping-key()}: {format-number(avg(current-group()/price ! xs:decimal(.)), '#,##0.00')}</h2>
          <ol>
            <xsl:apply-templates select="current-group()">
              <xsl:sort select="xs:date(@published)"/>
            </xsl:apply-templates>
          </ol>
        </xsl:for-each-group>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="book">
    <li id="{@id}">
      <xsl:text>{f:title-case(title)}, {format-date(@published, '[D1] [MNn] [Y]')}</xsl:text>
      <xsl:for-each select="key('book', @sequel)">
        <a href="#{@id}">{replace(title, '^(\S+) of (\S+).*', '$2, $1')}</a>
      </xsl:for-each>
    </li>
  </xsl:template>
</xsl:stylesheet>
