package sandbox

import "regexp"

var kmsKey = behaviour{
	patterns: map[string]*regexp.Regexp{"deletionWindowInDays": matching(`[7-9]|[12]\d|30`)},
	defaults: Object{"customerMasterKeySpec": "SYMMETRIC_DEFAULT", "keyUsage": "ENCRYPT_DECRYPT", "isEnabled": true},
	id: func(c *change) string {
		return c.fresh(8) + "-" + c.fresh(4) + "-" + c.fresh(4) + "-" + c.fresh(4) + "-" + c.fresh(12)
	},
	save: func(c *change) error {
		c.next.fill(Object{"keyId": c.record.ID, "arn": c.regionalARN("kms", "key/"+c.record.ID)})
		if c.next.Has("policy") {
			return checkPolicyDocument(c.next["policy"])
		}
		return nil
	},
}

var logGroup = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name": matching(`[\w./#-]{1,512}`),
		"retentionInDays": matching(
			`0|1|3|5|7|14|30|60|90|120|150|180|365|400|545|731|1096|1827|2192|2557|2922|3288|3653`),
	},
	id:    idFrom("", "name"),
	taken: "ResourceAlreadyExistsException",
	save: func(c *change) error {
		c.next.fill(c.logGroupState(c.record.ID))
		return nil
	},
}

func (c *change) logGroupState(name string) Object {
	return Object{"name": name, "arn": c.regionalARN("logs", "log-group:"+name), "logGroupClass": "STANDARD"}
}
