package account

import "regexp"

// quotaCodes has the on-demand and the spot quota of each series that has its own.
// https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-quotas.html
var quotaCodes = []struct {
	types          *regexp.Regexp
	onDemand, spot string
}{
	{regexp.MustCompile(`^(g|gr|vt)\d`), "L-DB2E81BA", "L-3819A6DF"},
	{regexp.MustCompile(`^p[2-4]`), "L-417A185B", "L-7212CCBC"},
	// Which spot quota counts these has changed over time.
	{regexp.MustCompile(`^p\d`), "L-417A185B", ""},
	{regexp.MustCompile(`^inf\d`), "L-1945791B", "L-B5D1601B"},
	{regexp.MustCompile(`^trn\d`), "L-2C3B7624", "L-6B0D517C"},
	{regexp.MustCompile(`^dl\d`), "L-6E869C2A", "L-85EED4F7"},
	{regexp.MustCompile(`^f\d`), "L-74FC7D96", "L-88CF9481"},
	{regexp.MustCompile(`^x\d`), "L-7295265B", "L-E3A00192"},
	{regexp.MustCompile(`^hpc\d`), "L-F7808C92", ""},
	{regexp.MustCompile(`^([acdhimrtz]|im|is)\d`), "L-1216C47A", "L-34B43A08"},
}

// QuotaCode names the quota of EC2's that counts an instance type's vCPUs, or is "" if none is known to.
func QuotaCode(instanceType string, spot bool) string {
	for _, series := range quotaCodes {
		switch {
		case !series.types.MatchString(instanceType):
		case spot:
			return series.spot
		default:
			return series.onDemand
		}
	}
	return ""
}
