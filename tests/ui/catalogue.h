#pragma once

#include "tests/support/contents.h"

#include <QMap>
#include <QXmlStreamReader>

namespace bouncelab::test {

/// From "context|source" to its translation, which is empty if it is unfinished.
inline QMap<QString, QString> catalogueAt(const QString& path) {
    QXmlStreamReader xml(contentsOf(path));
    QMap<QString, QString> entries;
    QString context;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entries[context + '|' + source] =
                xml.attributes().hasAttribute("type")
                    ? ""
                    : xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return entries;
}

} // namespace bouncelab::test
